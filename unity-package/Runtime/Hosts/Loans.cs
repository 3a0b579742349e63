using System;
using System.Collections.Generic;
using System.Linq;

namespace Wildseed.Hosts
{
    /// <summary>
    /// Decides which of the game's environments Wildseed runs in. It takes none unasked, because a UI's environment is
    /// replaced at each reload, and the scripts' state would go with it.
    /// </summary>
    internal static class Loans
    {
        static Loan lent;
        static bool isLentByHand;
        static object withdrawn;

        /// <summary>Lists the environments that OneJS is running. Its adapter sets this.</summary>
        public static Func<IEnumerable<Loan>> Search { get; set; } = Enumerable.Empty<Loan>;

        /// <summary>A browser has one environment, so there Wildseed must share the game's.</summary>
#if UNITY_WEBGL && !UNITY_EDITOR
        public static bool MustShare { get; set; } = true;
#else
        public static bool MustShare { get; set; }
#endif

        static Loan Current => lent is { IsAlive: true } ? lent : null;

        /// <summary>Moves Wildseed into the environment. No attach() from another one moves it out.</summary>
        public static void Lend(Loan loan)
        {
            MoveTo(loan);
            isLentByHand = true;
        }

        /// <summary>Moves Wildseed into the environment that is calling attach().</summary>
        public static void LendCaller()
        {
            if (isLentByHand && Current != null)
                return;
            Loan[] running = Running();
            // A call from C# leaves no mark.
            MoveTo(running.FirstOrDefault(loan => loan.IsAttaching)
                ?? running.FirstOrDefault(loan => loan.Environment == Current?.Environment)
                ?? running.FirstOrDefault());
        }

        /// <summary>The environment to start in, or null if Wildseed makes its own.</summary>
        public static Loan ForStart()
        {
            // Searched even when one is lent, since that is how OneJS 2's adapter comes to watch for its end.
            Loan[] running = Running();
            if (Current == null)
                (lent, isLentByHand) = (running.FirstOrDefault(loan => MustShare || loan.WillAttach), false);
            return lent;
        }

        /// <summary>Leaves an environment that is about to be disposed. It does nothing if Wildseed runs in another.</summary>
        public static void Withdraw(object environment)
        {
            withdrawn = environment;
            if (lent?.Environment == environment)
                ScriptRuntime.GiveBack();
        }

        public static void Forget() => (lent, isLentByHand) = (null, false);

        static Loan[] Running() => Search().Where(loan => loan.IsAlive && loan.Environment != withdrawn).ToArray();

        static void MoveTo(Loan loan)
        {
            if (loan == null || loan.Environment == lent?.Environment)
                return;
            ScriptRuntime.Shutdown();
            (lent, isLentByHand) = (loan, false);
        }
    }
}
