namespace Wildseed.Hosts
{
    /// <summary>One script engine, as Wildseed uses it.</summary>
    internal interface IScriptHost
    {
        bool IsLua { get; }

        /// <summary>Evaluates the shipped bundle, and hands it the bridge.</summary>
        void Connect(Bridge bridge);

        /// <summary>Gives the next operation its text.</summary>
        void Say(string text);

        /// <summary>Calls the bundle's one entry point.</summary>
        double Call(string operation, int handle, double amount);

        /// <summary>Evaluates one of the project's own scripts.</summary>
        void Run(string code, string fileName);

        /// <summary>Runs timers and the debugger, in an environment that is Wildseed's own.</summary>
        void Tick();

        /// <summary>Frees what an ended world has left behind, on an engine that would not soon do so by itself.</summary>
        void CollectGarbage();

        /// <summary>Frees an environment that is Wildseed's own, and lets go of a borrowed one.</summary>
        void End();
    }
}
