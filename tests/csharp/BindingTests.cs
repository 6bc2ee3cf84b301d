// What the binding promises besides the bits. Each public method without parameters is a test.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Threading;
using Watermove;

static class BindingTests
{
    const BindingFlags Statics = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

    public static IEnumerable<MethodInfo> Methods => typeof(Library).Assembly.GetTypes()
        .Where(type => type.Namespace == "Watermove").SelectMany(type => type.GetMethods(Statics));

    static readonly MoveCommand forward = new MoveCommand { Ms = 10, Forward = 250 };
    static readonly SwimCommand swim = new SwimCommand(0, 0.02f) { Forward = 1 };
    static readonly Vec3 onLadder = new Vec3(-200, 0, -250), atBank = new Vec3(0, -1.5f, 4.6f);

    static void Check(bool holds, string what)
    {
        if (!holds) throw new Exception("failed: " + what);
    }

    static T Thrown<T>(Action action) where T : Exception
    {
        try { action(); }
        catch (T exception) { return exception; }
        throw new Exception($"failed: no {typeof(T).Name} was thrown");
    }

    /// <summary>Throws from the callback of this name, and counts the callbacks that come after.</summary>
    sealed class Fuse
    {
        public string Callback;
        public int CallsAfter = -1;

        [MethodImpl(MethodImplOptions.NoInlining)]
        public void Touch([CallerMemberName] string caller = null)
        {
            if (CallsAfter >= 0 || caller == Callback) ++CallsAfter;
            if (CallsAfter == 0) throw new FormatException(caller);
        }
    }

    sealed class FusedCanal : Canal
    {
        public Fuse Fuse;

        public override void Trace(Vec3 from, Vec3 to, Vec3 halfExtents, ref TraceResult result) => Fuse.Touch();
        public override Contents ContentsAt(Vec3 point) { Fuse.Touch(); return Contents.Water; }
        public override Vec3 FlowAt(Vec3 point) { Fuse.Touch(); return point; }
        public override long LadderAt(Vec3 origin, Vec3 halfExtents) { Fuse.Touch(); return 1; }
        public override Vec3 LadderNormal(long ladder, Vec3 origin) { Fuse.Touch(); return new Vec3(1, 0, 0); }
        public override bool PushAt(Vec3 at, Vec3 half, out Vec3 push) { Fuse.Touch(); push = at; return true; }
    }

    sealed class WatchedHarbour : Harbour
    {
        public Action OnSample;

        public override bool Sample(Vec3 feet, double time, float depth, ref WaterSample result)
        {
            OnSample();
            return base.Sample(feet, time, depth, ref result);
        }
    }

    public static void AnExceptionInAWorldReachesTheCallerAndLeavesThePlayerUnchanged()
    {
        MoveCommand jump = new MoveCommand { Ms = 10, Jump = true }; // off the ladder, so that the tick swims too
        foreach (string callback in "Trace ContentsAt FlowAt LadderAt LadderNormal PushAt".Split())
        {
            FusedCanal canal = new FusedCanal { Fuse = new Fuse { Callback = callback } };
            PlayerState before = new PlayerState { Origin = onLadder }, player = before;
            FormatException thrown = Thrown<FormatException>(() => GoldSrc.PlayerMove(ref player, jump, canal));
            Check(thrown.Message == callback && thrown.StackTrace.Contains("Touch"), "it keeps its stack trace");
            Check(canal.Fuse.CallsAfter == 0, "no callback runs after " + callback);
            Check(player.Equals(before), "the player is unchanged");
            Check(GoldSrc.WaterMove(ref player, forward, new Canal()).Handled, "the next call works");
        }
        FusedCanal broken = new FusedCanal { Fuse = new Fuse { Callback = "Trace" } };
        Thrown<FormatException>(() => Library.CheckWorld(broken, onLadder, new Vec3(), Models.Both));
    }

    public static void AnExceptionInWaterReachesOnlyItsOwnCaller()
    {
        WatchedHarbour broken = new WatchedHarbour { OnSample = () => { throw new FormatException(); } };
        Swimmer swimmer = new Swimmer();
        Action fail = () =>
            Thrown<FormatException>(() => SwimController.StepFromFeet(ref swimmer, atBank, swim, broken));
        fail();
        Check(swimmer.Equals(new Swimmer()), "the swimmer is unchanged");
        WatchedHarbour nesting = new WatchedHarbour { OnSample = fail };
        Check(SwimController.StepFromFeet(ref swimmer, atBank, swim, nesting).Handled, "calls may nest");

        // Another thread makes a whole call while this thread's exception is waiting to be rethrown.
        Call call = new Call(null, broken);
        NativeWater water = call.Water;
        Vec3 feet = atBank;
        SwimCommand command = swim;
        Native.watermove_step_from_feet(
            ref swimmer, ref feet, ref command, ref water, IntPtr.Zero, null, out SwimStep _);
        Thread other = new Thread(() =>
            Check(SwimController.StepFromFeet(ref swimmer, atBank, swim, new Harbour()).Handled, "it swims"));
        other.Start();
        other.Join();
        Thrown<FormatException>(() => call.Dispose());
    }

    public static void AStepAllocatesNothing()
    {
        Canal canal = new Canal();
        Harbour harbour = new Harbour();
        Rules rules = new Rules();
        Settings settings = new Settings();
        Func<long> allocated = () =>
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            PlayerState player = new PlayerState { Origin = onLadder };
            Swimmer swimmer = new Swimmer();
            for (int i = 0; i < 500; ++i)
            {
                rules.MaxSpeed = settings.Mass = 200 + i;
                GoldSrc.PlayerMove(ref player, forward, canal, rules);
                GoldSrc.WaterMove(ref player, forward, canal);
                GoldSrc.MoveInWater(ref player, forward, canal, rules);
                SwimController.StepFromFeet(ref swimmer, atBank, new SwimCommand(i, 0.02f), harbour);
                SwimController.StepFromCentre(ref swimmer, new Vec3(0, -0.6f, 4.6f), swim, harbour, harbour, settings);
                SwimController.Shift(ref swimmer, new Vec3());
            }
            return GC.GetAllocatedBytesForCurrentThread() - before;
        };
        allocated(); // the first calls compile the code
        long bytes = allocated();
        Check(bytes == 0, $"{bytes} bytes were allocated");
    }

    public static void CallbacksSurviveACollectionAndNoWorldIsKeptAlive()
    {
        WeakReference world = null;
        Thread user = new Thread(() => // a finished thread leaves no stale reference on a stack
        {
            WatchedHarbour harbour = new WatchedHarbour { OnSample = GC.Collect };
            Swimmer swimmer = new Swimmer();
            Check(SwimController.StepFromFeet(ref swimmer, atBank, swim, harbour, harbour, new Settings())
                                .Events.BeganClimbing, "it climbs");
            world = new WeakReference(harbour);
        });
        user.Start();
        user.Join();
        for (int i = 0; i < 100 && world.IsAlive; ++i) { Thread.Sleep(10); GC.Collect(); }
        Check(!world.IsAlive, "the world is collected");
    }

    public static void StillWaterIsSampledOnce()
    {
        foreach (bool isStill in new[] { true, false })
        {
            int samples = 0;
            Swimmer swimmer = new Swimmer();
            SwimController.StepFromFeet(
                ref swimmer, atBank, swim, new WatchedHarbour { IsStill = isStill, OnSample = () => ++samples });
            Check((samples == 1) == isStill, $"{samples} samples");
        }
    }

    public static void CallsAreCdeclAndCallbacksCanBeCompiledAheadOfTime()
    {
        foreach (MethodInfo import in Methods.Where(method => method.Name.StartsWith("watermove_")))
            Check(import.GetCustomAttribute<DllImportAttribute>().CallingConvention == CallingConvention.Cdecl,
                  import.Name);
        List<Delegate> callbacks = (List<Delegate>)typeof(Callbacks).GetField("alive", Statics).GetValue(null);
        Check(callbacks.Count == 7, "there are seven callbacks");
        foreach (Delegate callback in callbacks)
        {
            CustomAttributeData mark = callback.Method.CustomAttributes.Single();
            Check(callback.Method.IsStatic && mark.AttributeType.Name == "MonoPInvokeCallbackAttribute" &&
                  mark.ConstructorArguments[0].Value.Equals(callback.GetType()), callback.Method.Name);
            Check(callback.GetType().GetCustomAttribute<UnmanagedFunctionPointerAttribute>().CallingConvention ==
                  CallingConvention.Cdecl, callback.Method.Name);
        }
    }

    public static void EachFlagPropertyUsesItsOwnByte()
    {
        foreach (Type type in typeof(Library).Assembly.GetExportedTypes().Where(t => t.IsValueType && !t.IsEnum))
            foreach (FieldInfo field in type.GetFields(BindingFlags.Instance | BindingFlags.NonPublic))
            {
                if (field.FieldType != typeof(byte) || type == typeof(Swimmer)) continue;
                PropertyInfo flag = type.GetProperty(char.ToUpperInvariant(field.Name[0]) + field.Name.Substring(1));
                object value = Activator.CreateInstance(type);
                if (flag.CanWrite) flag.SetValue(value, true);
                else field.SetValue(value, (byte)1);
                Check((byte)field.GetValue(value) == 1 && (bool)flag.GetValue(value), flag.Name);
            }
    }

    public static void EachPropertySetsTheNumberOfItsName()
    {
        Func<Type, PropertyInfo[]> named = type =>
            type.GetProperties().Where(property => property.CanWrite && property.Name != "Item").ToArray();
        Check(named(typeof(Settings)).Select(property => Layout.SnakeCase(property.Name)).OrderBy(name => name)
                  .SequenceEqual(Settings.Names.OrderBy(name => name)), "every setting has a property");
        foreach (Type type in new[] { typeof(Settings), typeof(Rules) })
            foreach (PropertyInfo property in named(type))
            {
                object numbers = type == typeof(Rules) ? (object)new Rules() : new Settings();
                object value = property.PropertyType == typeof(bool) ? (object)true : 0.125f;
                property.SetValue(numbers, value);
                object byName = type.GetProperty("Item").GetValue(numbers, new[] { Layout.SnakeCase(property.Name) });
                Check(property.GetValue(numbers).Equals(value) && byName.Equals(Convert.ToSingle(value)),
                      property.Name);
            }
        Check(Rules.Names.Contains("waterjump_speed"), "the rules are listed");
    }

    public static void MistakesAreNamed()
    {
        Check(Thrown<KeyNotFoundException>(() => new Rules()["speed"] = 1).Message.Contains("speed"), "the name");
        Thrown<KeyNotFoundException>(() => new Settings()["speed"].ToString());
        Thrown<ArgumentOutOfRangeException>(() => new Rules((RulesPreset)2));
        Thrown<ArgumentOutOfRangeException>(() => new MoveEvents().GetTouch(0));
        Check(new Rules().FindProblem() == null && new Settings().FindProblem() == null, "the defaults are valid");
        Check(new Rules { Friction = -1 }.FindProblem().StartsWith("friction must"), "the rule is named");
        Check(new Settings { Drag = 0 }.FindProblem().StartsWith("drag must"), "the setting is named");
        Check(ClimbRefusal.Diving.Describe().Contains("45\u00b0"), "text is read as UTF-8");

        Swimmer swimmer = new Swimmer();
        Thrown<ArgumentNullException>(() => SwimController.StepFromFeet(ref swimmer, atBank, swim, null));
        Check(SwimController.StepFromFeet(ref swimmer, atBank, swim, new Harbour(), new Canal()).Faults.BadWorld,
              "the two spaces differ");
        Breach breach = Library.CheckWorld(new Harbour(), new Vec3(0, -2, 0), new Vec3(), Models.Both).Single();
        Check(breach.Clause == "contents" && breach.Affects == Models.Core && breach.From.Y == -2, breach.ToString());
    }

    public static void AShiftMovesTheClimbTarget()
    {
        Swimmer swimmer = new Swimmer();
        SwimController.Shift(ref swimmer, new System.Numerics.Vector3(1, 2, 3));
        Check(swimmer.ClimbTarget == new System.Numerics.Vector3(1, 2, 3), "it moved");
    }
}
