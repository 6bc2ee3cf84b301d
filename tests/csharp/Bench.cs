// The calls of bench.c, through the binding. The callbacks do almost nothing, which is the worst case for the ratio.
using System;
using System.Diagnostics;
using Watermove;

static class Bench
{
    sealed class Lake : IGoldSrcWorld, IWater
    {
        public CoordinateSpace Space { get; set; }
        public bool IsStill => true;
        public void Trace(Vec3 from, Vec3 to, Vec3 halfExtents, ref TraceResult result) { }
        public Contents ContentsAt(Vec3 point) => Contents.Water;
        public bool Sample(Vec3 feet, double time, float depth, ref WaterSample result) => true;
    }

    static void Time(string name, Action call)
    {
        const int rounds = 100, calls = 10000;
        double best = double.MaxValue;
        for (int round = 0; round < rounds; ++round)
        {
            Stopwatch watch = Stopwatch.StartNew();
            for (int i = 0; i < calls; ++i) call();
            best = Math.Min(best, watch.Elapsed.TotalSeconds);
        }
        Console.WriteLine($"{name,-20}{best * 1e9 / calls,6:F0} ns");
    }

    public static void Run()
    {
        Lake lake = new Lake { Space = CoordinateSpace.ZUpMetres };
        Swimmer swimmer = new Swimmer();
        SwimCommand swim = new SwimCommand(0, 0.016f) { Yaw = 30, Forward = 1 };
        Vec3 feet = new Vec3(0, 0, -1.53f);
        Time("step", () => SwimController.StepFromFeet(ref swimmer, feet, swim, lake));
        Time("step with a world", () => SwimController.StepFromFeet(ref swimmer, feet, swim, lake, lake));

        lake.Space = CoordinateSpace.GoldSrcUnits;
        PlayerState player = new PlayerState();
        MoveCommand move = new MoveCommand { Ms = 10, Yaw = 30, Forward = 250 };
        Time("water_move", () => GoldSrc.WaterMove(ref player, move, lake));
        Time("player_move", () => GoldSrc.PlayerMove(ref player, move, lake));
    }
}
