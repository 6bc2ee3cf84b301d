// Swims across a pool and climbs out. Y is up, and lengths are in metres.
using System;
using System.Numerics;
using Watermove;

// The water's surface is at height 0. The bank begins at z = 10, and is 0.4 m above the water.
sealed class Pool : IWorld, IWater
{
    const float Edge = 10, Top = 0.4f, Gap = 0.001f;

    public CoordinateSpace Space => CoordinateSpace.YUpLeftHandedMetres;
    public bool IsStill => true;

    public bool Sample(Vec3 feet, double time, float depth, ref WaterSample result)
    {
        result.Surface = 0;
        return feet.Z < Edge;
    }

    // In your game, this is a box cast of your physics engine.
    public void Trace(Vec3 from, Vec3 to, Vec3 halfExtents, ref TraceResult result)
    {
        Vector3 motion = (Vector3)to - from;
        float toWall = Edge - halfExtents.Z - from.Z;
        float toTop = from.Y - halfExtents.Y - Top;
        if (toWall < 0 && toTop < 0)
        {
            result.Fraction = 0;
            result.StartSolid = result.AllSolid = true;
        }
        else if (toWall >= 0 && motion.Z > toWall && toTop + motion.Y * toWall / motion.Z < 0)
            result.StopShort(toWall / motion.Z, -Vector3.UnitZ, motion, Gap);
        else if (toTop >= 0 && -motion.Y > toTop && toWall + motion.Z * toTop / motion.Y < 0)
            result.StopShort(toTop / -motion.Y, Vector3.UnitY, motion, Gap);
    }
}

static class Program
{
    static int Main()
    {
        Library.CheckVersion();
        Pool pool = new Pool();
        Settings settings = new Settings { SwimSpeed = 2 };
        Swimmer swimmer = new Swimmer();
        Vector3 feet = new Vector3(0, -1.5f, 0);

        foreach (Breach breach in Library.CheckWorld(pool, feet, new Vec3(0.3f, 0.9f, 0.3f), Models.SwimController))
            Console.WriteLine(breach);

        const float dt = 1f / 60;
        for (int frame = 0; frame < 600; ++frame)
        {
            SwimCommand command = new SwimCommand(frame * dt, dt) { Forward = 1 };
            SwimStep step = SwimController.StepFromFeet(ref swimmer, feet, command, pool, pool, settings);
            if (step.Handled) feet += step.Displacement; // in your game, move with your own collision

            if (frame == 120) Console.WriteLine($"{step.Mode} at {swimmer.Velocity.Z:F1} m/s");
            if (step.Events.BeganClimbing) Console.WriteLine($"{step.Mode} after {command.Time:F1} s");
            if (step.Events.StoppedClimbing)
            {
                Console.WriteLine($"{step.Mode}, with the feet at height {feet.Y:F1} m");
                return 0;
            }
        }
        return 1;
    }
}
