using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using NUnit.Framework;
using NUnit.Framework.Interfaces;
using NUnit.Framework.Internal;
using NUnit.Framework.Internal.Commands;
using Wildseed.StandIn;

namespace UnityEngine.TestTools;

/// <summary>A test that is a coroutine: each yield is one frame.</summary>
[AttributeUsage(AttributeTargets.Method)]
public sealed class UnityTestAttribute : NUnitAttribute, ISimpleTestBuilder, IImplyFixture, IWrapTestMethod
{
    public TestMethod BuildFrom(IMethodInfo method, Test suite) => new(method, suite);

    public TestCommand Wrap(TestCommand command) => new Coroutine(command.Test);

    sealed class Coroutine(Test test) : TestCommand(test)
    {
        public override TestResult Execute(TestExecutionContext context)
        {
            Run((IEnumerator)Test.Method.Invoke(context.TestObject));
            context.CurrentResult.SetResult(ResultState.Success);
            return context.CurrentResult;
        }

        static void Run(IEnumerator routine)
        {
            while (routine.MoveNext())
            {
                if (routine.Current is IEnumerator inner)
                    Run(inner);
                else
                    Engine.Frame();
            }
        }
    }
}

/// <summary>As in Unity's Test Runner, an error in the log fails the test unless it was expected.</summary>
public static class LogAssert
{
    static readonly List<(LogType Type, Regex Pattern)> Expected = [];

    internal static List<(LogType Type, string Message, Object Context)> Logs { get; } = [];

    public static void Expect(LogType type, Regex message) => Expected.Add((type, message));

    public static void NoUnexpectedReceived() =>
        Assert.That(Logs.Where(log => !Expected.Any(each => each.Type == log.Type && each.Pattern.IsMatch(log.Message))).Select(log => log.Message), Is.Empty);

    internal static void Check()
    {
        var logs = Logs.ToList();
        var faults = new List<string>();
        foreach ((LogType type, Regex pattern) in Expected)
        {
            int index = logs.FindIndex(log => log.Type == type && pattern.IsMatch(log.Message));
            if (index >= 0)
                logs.RemoveAt(index);
            else
                faults.Add($"Expected {type} did not appear: {pattern}");
        }
        faults.AddRange(logs.Where(log => log.Type is LogType.Error or LogType.Exception).Select(log => $"Unexpected {log.Type}: {log.Message}"));
        Logs.Clear();
        Expected.Clear();
        Assert.That(faults.Take(5), Is.Empty);
    }
}
