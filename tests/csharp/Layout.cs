// Prints this runtime's view of the binding as C++ assertions. They compile only if watermove.h agrees.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Watermove;

static class Layout
{
    static readonly Dictionary<Type, string> structs = new Dictionary<Type, string>
    {
        { typeof(TraceResult), "trace" }, { typeof(NativeWorld), "world" }, { typeof(Faults), "faults" },
        { typeof(NativeProblem), "problem" }, { typeof(Breach), "breach" }, { typeof(PlayerState), "player" },
        { typeof(MoveCommand), "command" }, { typeof(PlayerTouch), "touch" }, { typeof(MoveEvents), "events" },
        { typeof(MoveResult), "result" }, { typeof(WaterSample), "sample" }, { typeof(NativeWater), "water" },
        { typeof(NativeRoute), "route" }, { typeof(NativeRefused), "refused" }, { typeof(Swimmer), "swimmer" },
        { typeof(SwimCommand), "swim_command" }, { typeof(SwimEvents), "swim_events" }, { typeof(Bank), "bank" },
        { typeof(SwimStep), "step" }
    };

    static readonly Dictionary<Type, string> scalars = new Dictionary<Type, string>
    {
        { typeof(byte), "uint8_t" }, { typeof(ushort), "uint16_t" }, { typeof(int), "int32_t" },
        { typeof(long), "int64_t" }, { typeof(float), "float" }, { typeof(double), "double" },
        { typeof(Vec3), "float[3]" }
    };

    static readonly Dictionary<Type, string> enumPrefixes = new Dictionary<Type, string>
    {
        { typeof(CoordinateSpace), "" }, { typeof(Contents), "" }, { typeof(RulesPreset), "" },
        { typeof(SwimMode), "" }, { typeof(ClimbRefusal), "REFUSAL_" }, { typeof(Models), "MODELS_" }
    };

    public static string SnakeCase(string name) =>
        Regex.Replace(name.Replace("GoldSrc", "Goldsrc"), "(?<!^)[A-Z]", "_$0").ToLowerInvariant();

    static void Assert(string condition) => Console.WriteLine($"static_assert({condition});");

    static void PrintStruct(Type type, string name)
    {
        Assert($"sizeof({name}) == {Marshal.SizeOf(type)}");
        FieldInfo[] fields = type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
        foreach (FieldInfo field in fields)
        {
            string member = Regex.Replace(SnakeCase(field.Name), @"\d+$", "[$0]"); // touches3 is touches[3]
            string memberType = $"std::remove_reference_t<decltype({name}::{member})>";
            Type stored = field.FieldType.IsEnum ? Enum.GetUnderlyingType(field.FieldType) : field.FieldType;
            Assert($"offsetof({name}, {member}) == {Marshal.OffsetOf(type, field.Name)}");
            if (stored == typeof(IntPtr)) Assert($"std::is_pointer_v<{memberType}>");
            else if (scalars.ContainsKey(stored)) Assert($"std::is_same_v<{memberType}, {scalars[stored]}>");
            else Assert($"std::is_same_v<{memberType}, watermove_{structs[stored]}>");
        }

        // A new C field could hide in padding, but a structured binding must name every field.
        IEnumerable<string> members = fields.Select(field => "_" + Regex.Replace(field.Name, @"\d+$", "")).Distinct();
        Console.WriteLine($"void count({name} value) {{ auto [{string.Join(", ", members)}] = value; }}");
    }

    public static void Print(string headerPath)
    {
        Console.WriteLine("#include <watermove/watermove.h>\n#include <cstddef>\n#include <type_traits>");
        Assert($"WATERMOVE_VERSION == {Library.BindingVersion}");
        Assert($"sizeof(watermove_rules) == sizeof(float[{new Rules().Opaque.Length}])");
        Assert($"sizeof(watermove_settings) == sizeof(float[{new Settings().Opaque.Length}])");
        foreach (KeyValuePair<Type, string> pair in structs) PrintStruct(pair.Key, "watermove_" + pair.Value);

        HashSet<string> bound = new HashSet<string>(structs.Values.Select(name => "watermove_" + name));
        foreach (KeyValuePair<Type, string> pair in enumPrefixes)
            foreach (object value in Enum.GetValues(pair.Key))
            {
                string name = "WATERMOVE_" + pair.Value + SnakeCase(value.ToString()).ToUpperInvariant();
                Assert($"{name} == {Convert.ToInt32(value)}");
                bound.Add(name);
            }
        bound.UnionWith(BindingTests.Methods.Select(method => method.Name));
        bound.UnionWith(new[] { "watermove_rules", "watermove_settings", "WATERMOVE_MAX_TOUCHES" }); // checked by size
        bound.Add("watermove_check_world"); // watermove_check_models does all that it does

        string header = File.ReadAllText(headerPath);
        string enums = string.Concat(Regex.Matches(header, @"(?<=\nenum [^{]*)\{[^}]*\}").Cast<Match>());
        foreach (Match name in Regex.Matches(header, @"\bwatermove_\w+").Cast<Match>()
                                    .Concat(Regex.Matches(enums, @"WATERMOVE_\w+").Cast<Match>()))
            if (!bound.Contains(name.Value)) Console.WriteLine($"#error the binding lacks {name}");
    }
}
