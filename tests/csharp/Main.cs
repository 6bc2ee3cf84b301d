// Usage: tests | bits | layout HEADER | bench
using System;
using System.Linq;
using System.Reflection;

static class TestProgram
{
    static int Main(string[] arguments)
    {
        try { Run(arguments); }
        catch (Exception exception)
        {
            Console.Error.WriteLine(exception);
            return 1;
        }
        return 0;
    }

    static void Run(string[] arguments)
    {
        switch (arguments[0])
        {
            case "bits": SameBits.Run(); break;
            case "layout": Layout.Print(arguments[1]); break;
            case "bench": Bench.Run(); break;
            default:
                MethodInfo[] tests =
                    typeof(BindingTests).GetMethods().Where(m => m.ReturnType == typeof(void)).ToArray();
                foreach (MethodInfo test in tests) test.Invoke(null, null);
                Console.WriteLine($"{tests.Length} tests passed");
                break;
        }
    }
}
