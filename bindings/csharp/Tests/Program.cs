using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace EnemyAi.Tests
{
    /// <summary>Runs each public method of the test classes. <c>cargo xtask test csharp</c> gives the arguments.</summary>
    internal static class Program
    {
        internal static readonly AiShip Ship = new() { Radius = 12 };

        /// <summary>What the C compiler says of each struct, field and value.</summary>
        internal static string[][] Layout { get; private set; } = Array.Empty<string[]>();

        internal static ulong GoldenHash { get; private set; }

        internal static void Check(bool condition, string what = "", [CallerLineNumber] int line = 0)
        {
            if (!condition) throw new InvalidOperationException($"the check on line {line} failed {what}");
        }

        internal static T Throws<T>(Action action, [CallerLineNumber] int line = 0) where T : Exception
        {
            try
            {
                action();
            }
            catch (T exception)
            {
                return exception;
            }
            throw new InvalidOperationException($"line {line} threw no {typeof(T).Name}");
        }

        private static int Main(string[] arguments)
        {
            if (arguments[0] == "--old-library")
            {
                Check(Throws<AiException>(() => new AiWorld().Dispose()).Code == AiResult.Version);
                return 0;
            }
            Layout = File.ReadLines(arguments[0]).Select(line => line.Split(' ')).ToArray();
            GoldenHash = ulong.Parse(arguments[1], NumberStyles.HexNumber, CultureInfo.InvariantCulture);

            var classes = typeof(Program).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal));
            MethodInfo[] tests = classes.SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToArray();
            int failed = 0;
            foreach (MethodInfo test in tests)
            {
                try
                {
                    test.Invoke(null, null);
                }
                catch (TargetInvocationException failure)
                {
                    Console.WriteLine($"FAILED {test.Name}: {failure.InnerException}");
                    failed++;
                }
            }
            Console.WriteLine($"{tests.Length - failed} of {tests.Length} passed on {RuntimeInformation.FrameworkDescription}");
            return failed == 0 && tests.Length > 0 ? 0 : 1;
        }
    }
}
