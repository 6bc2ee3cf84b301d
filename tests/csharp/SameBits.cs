// The run of same_bits.cpp, through the binding.
using System;
using System.Linq;
using System.Numerics;
using Watermove;

static class SameBits
{
    static string Bits(object value)
    {
        if (value is float number) return BitConverter.ToUInt32(BitConverter.GetBytes(number), 0).ToString("x8") + " ";
        if (value is Vec3 vector) return Bits(vector.X) + Bits(vector.Y) + Bits(vector.Z);
        return Convert.ToInt64(value) + " ";
    }

    static void Print(params object[] values) => Console.WriteLine(string.Concat(values.Select(Bits)));

    static void PrintTick(PlayerState p, MoveEvents e)
    {
        Print(p.Origin, p.Velocity, p.WaterjumpMs, p.WaterLevel, p.Liquid, p.OnGround, p.Ducked, p.Ducking, p.JumpHeld,
              p.DuckHeld, p.GroundId, p.BaseVelocity, p.Pushed, p.OnLadder, e.Stroke, e.WaterjumpBegan,
              e.WaterjumpEnded, e.Landed, e.LandingSpeed, e.Push, e.Faults.Any);
        for (int i = 0; i < e.TouchCount; ++i) Print(e.GetTouch(i).Id, e.GetTouch(i).Normal, e.GetTouch(i).Velocity);
    }

    static void RunTheCore()
    {
        Canal canal = new Canal();
        Rules rules = new Rules(RulesPreset.HalfLife) { MaxSpeed = 300 };
        PlayerState player = new PlayerState { Origin = new Vec3(-200, 0, -250) };
        for (int tick = 0; tick < 700; ++tick)
        {
            MoveCommand command = new MoveCommand
            {
                Ms = 10, Pitch = -25, Yaw = -3, Forward = 300, Side = 20, Up = 10,
                Jump = tick > 30 && tick < 250, Duck = tick > 650
            };
            if (tick >= 100 && tick < 120)
            {
                MoveResult result = tick % 2 == 0 ? GoldSrc.WaterMove(ref player, command, canal, rules)
                                                  : GoldSrc.MoveInWater(ref player, command, canal, rules);
                Print(result.Handled, result.LandMs, result.Current);
                PrintTick(player, result.Events);
            }
            else
            {
                MoveEvents events = GoldSrc.PlayerMove(ref player, command, canal, rules);
                PrintTick(player, events);
            }
        }
    }

    static void RunTheSwimController(bool isStill, float heightAboveFeet)
    {
        Harbour harbour = new Harbour { IsStill = isStill };
        Settings settings = new Settings { SwimSpeed = 2, EnergyDrain = 1 };
        Swimmer swimmer = new Swimmer { Energy = 50 };
        Vector3 place = new Vector3(0, heightAboveFeet - 2.5f, 0);
        for (int frame = 0; frame < 600; ++frame)
        {
            SwimCommand command = new SwimCommand(frame / 64.0, 1f / 64)
            {
                Pitch = -10, Yaw = 5, Forward = 0.8f, Side = 0.1f, Up = 0.1f, Effort = 0.9f,
                Steer = new Vec3(0, 0, 0.1f), Pace = 1.1f
            };
            IWorld world = frame < 30 ? null : harbour;
            SwimStep s = heightAboveFeet == 0
                ? SwimController.StepFromFeet(ref swimmer, place, command, harbour, world, settings)
                : SwimController.StepFromCentre(ref swimmer, place, command, harbour, world, settings);
            place += s.Displacement;
            SwimEvents e = s.Events;
            Print(swimmer.Velocity, swimmer.Energy, s.Mode, s.FoundWater, s.Immersion, s.Displacement, s.Liquid,
                  s.Surface, s.BankInReach, s.Refusal, s.Bank.Target, s.Bank.Id, s.HeadUnder, s.Handled, s.Faults.Any,
                  e.GotWet, e.DryAgain, e.BeganSwimming, e.StoppedSwimming, e.BeganClimbing, e.StoppedClimbing,
                  e.HeadUnder, e.HeadOut);
            if (e.StoppedClimbing) return;
        }
    }

    public static void Run()
    {
        RunTheCore();
        RunTheSwimController(true, 0);
        RunTheSwimController(false, 0.9f);
    }
}
