// watermove for C#. Copy this file into your project, and ship the native library watermove_c with your game.
// docs/csharp.md shows it in use. Each struct has the layout of its C struct in watermove.h.
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

#pragma warning disable 169, 414, 649 // only the native library reads or writes some fields

namespace Watermove
{
    // ---- What your game implements ----

    /// <summary>Your solid geometry. The swim controller needs it only to climb out.</summary>
    public interface IWorld
    {
        CoordinateSpace Space { get; }

        /// <summary>Sweeps a box's centre. Zero half extents mean a ray. The result starts as "no hit".</summary>
        void Trace(Vec3 from, Vec3 to, Vec3 halfExtents, ref TraceResult result);
    }

    /// <summary>A world for GoldSrc's movement. It may also implement IFlow, ILadders and IPushes.</summary>
    public interface IGoldSrcWorld : IWorld
    {
        Contents ContentsAt(Vec3 point);
    }

    public interface IFlow
    {
        /// <summary>The velocity of the liquid.</summary>
        Vec3 FlowAt(Vec3 point);
    }

    public interface ILadders
    {
        /// <summary>Your number for the first ladder that the box overlaps, or 0.</summary>
        long LadderAt(Vec3 origin, Vec3 halfExtents);

        Vec3 LadderNormal(long ladder, Vec3 origin);
    }

    public interface IPushes
    {
        /// <summary>Returns whether the box overlaps any push volume, and gives the sum of their velocities.</summary>
        bool PushAt(Vec3 origin, Vec3 halfExtents, out Vec3 velocity);
    }

    /// <summary>Your water, for the swim controller. It must have the same space as the world.</summary>
    public interface IWater
    {
        CoordinateSpace Space { get; }

        /// <summary>True if the water does not change with time. A step then samples only once.</summary>
        bool IsStill { get; }

        /// <summary>
        /// Returns whether there is water above or below the feet. The result starts as calm water at height 0.
        /// The depth is how far the head is under the surface, for waves that fade.
        /// </summary>
        bool Sample(Vec3 feet, double time, float depth, ref WaterSample result);
    }

    // ---- What your game calls ----

    public static class Library
    {
        /// <summary>The release that this file belongs to: major * 10000 + minor * 100 + patch.</summary>
        public const uint BindingVersion = 10200;

        /// <summary>The native library's name. If you link it statically, as on iOS, use "__Internal".</summary>
        internal const string Name = "watermove_c";

        /// <summary>Throws if the native library is missing or of another version. The first call does too.</summary>
        public static void CheckVersion()
        {
            uint version = watermove_version();
            if (version != BindingVersion)
                throw new InvalidOperationException(
                    $"Watermove.cs has version {BindingVersion}, but {Name} has version {version}.");
        }

        /// <summary>Tests your callbacks from a place under water. An empty list means that they are right.</summary>
        /// <param name="halfExtents">The size of the body. Zero means GoldSrc's standing hull.</param>
        public static IReadOnlyList<Breach> CheckWorld(IWorld world, Vec3 origin, Vec3 halfExtents, Models models)
        {
            Breach[] breaches = new Breach[32];
            int count;
            using (Call call = new Call(Call.Required(world, nameof(world)), null))
            {
                NativeWorld native = call.World;
                count = Native.watermove_check_models(
                    ref native, ref origin, ref halfExtents, models, breaches, breaches.Length);
            }
            Array.Resize(ref breaches, Math.Min(count, breaches.Length));
            return breaches;
        }

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        private static extern uint watermove_version();
    }

    /// <summary>Wading, floating, swimming and climbing out, for any character controller.</summary>
    public static class SwimController
    {
        /// <summary>Without a world the swimmer never climbs out. Without settings the defaults apply.</summary>
        public static SwimStep StepFromFeet(ref Swimmer swimmer, Vec3 feet, SwimCommand command, IWater water,
                                            IWorld world = null, Settings settings = null) =>
            Step(false, ref swimmer, ref feet, ref command, water, world, settings);

        public static SwimStep StepFromCentre(ref Swimmer swimmer, Vec3 centre, SwimCommand command, IWater water,
                                              IWorld world = null, Settings settings = null) =>
            Step(true, ref swimmer, ref centre, ref command, water, world, settings);

        /// <summary>Call this when your game adds the offset to every position.</summary>
        public static void Shift(ref Swimmer swimmer, Vec3 offset) => Native.watermove_shift(ref swimmer, ref offset);

        public static string Describe(this ClimbRefusal refusal) =>
            Native.Text(Native.watermove_describe_refusal((int)refusal));

        private static SwimStep Step(bool isCentre, ref Swimmer swimmer, ref Vec3 at, ref SwimCommand command,
                                     IWater water, IWorld world, Settings settings)
        {
            Swimmer next = swimmer; // a copy, so that an exception leaves the swimmer unchanged
            SwimStep step;
            using (Call call = new Call(world, Call.Required(water, nameof(water))))
            {
                NativeWater liquid = call.Water;
                NativeWorld solids = call.World;
                float[] values = settings?.Opaque;
                if (world == null && isCentre)
                    Native.watermove_step_from_centre(
                        ref next, ref at, ref command, ref liquid, IntPtr.Zero, values, out step);
                else if (world == null)
                    Native.watermove_step_from_feet(
                        ref next, ref at, ref command, ref liquid, IntPtr.Zero, values, out step);
                else if (isCentre)
                    Native.watermove_step_from_centre(
                        ref next, ref at, ref command, ref liquid, ref solids, values, out step);
                else
                    Native.watermove_step_from_feet(
                        ref next, ref at, ref command, ref liquid, ref solids, values, out step);
            }
            swimmer = next;
            return step;
        }
    }

    /// <summary>The movement of Counter-Strike 1.6 and Half-Life. Without rules, Counter-Strike's apply.</summary>
    public static class GoldSrc
    {
        /// <summary>Moves the player in water. If the result is not Handled, run your own land movement.</summary>
        public static MoveResult WaterMove(ref PlayerState player, MoveCommand command, IGoldSrcWorld world,
                                           Rules rules = null) =>
            Move(Part.Water, ref player, ref command, world, rules);

        /// <summary>Only swims or waterjumps. Your code has already run GoldSrc's timers and categorised.</summary>
        public static MoveResult MoveInWater(ref PlayerState player, MoveCommand command, IGoldSrcWorld world,
                                             Rules rules = null) =>
            Move(Part.SwimmingOnly, ref player, ref command, world, rules);

        /// <summary>Runs the whole tick: water, ground, air, ducking and ladders.</summary>
        public static MoveEvents PlayerMove(ref PlayerState player, MoveCommand command, IGoldSrcWorld world,
                                            Rules rules = null) =>
            Move(Part.WholeTick, ref player, ref command, world, rules).Events;

        private enum Part { Water, SwimmingOnly, WholeTick }

        private static MoveResult Move(Part part, ref PlayerState player, ref MoveCommand command,
                                       IGoldSrcWorld world, Rules rules)
        {
            PlayerState next = player; // a copy, so that an exception leaves the player unchanged
            MoveResult result = default(MoveResult);
            using (Call call = new Call(Call.Required(world, nameof(world)), null))
            {
                NativeWorld native = call.World;
                if (part == Part.Water)
                    Native.watermove_water_move(ref next, ref command, ref native, rules?.Opaque, out result);
                else if (part == Part.SwimmingOnly)
                    Native.watermove_move_in_water(ref next, ref command, ref native, rules?.Opaque, out result);
                else
                    Native.watermove_player_move(ref next, ref command, ref native, rules?.Opaque, out result.Events);
            }
            player = next;
            return result;
        }
    }

    /// <summary>The swim controller's numbers, in metres, kilograms and seconds. See immersion/settings.hpp.</summary>
    public sealed class Settings
    {
        internal readonly float[] Opaque = new float[32];

        public Settings() { Native.watermove_settings_default(Opaque); }

        public static IEnumerable<string> Names => Native.Names(Native.watermove_settings_name);

        /// <summary>By the name in C++, such as "swim_speed". An unknown name throws.</summary>
        public float this[string name]
        {
            get => Native.watermove_settings_get(Opaque, name, out float got) != 0 ? got : throw Native.Unknown(name);
            set { if (Native.watermove_settings_set(Opaque, name, value) == 0) throw Native.Unknown(name); }
        }

        public float Height { get => this["height"]; set => this["height"] = value; }
        public float Radius { get => this["radius"]; set => this["radius"] = value; }
        public float Mass { get => this["mass"]; set => this["mass"] = value; }
        public float Density { get => this["density"]; set => this["density"] = value; }
        public float Gravity { get => this["gravity"]; set => this["gravity"] = value; }
        public float Drag { get => this["drag"]; set => this["drag"] = value; }
        public float SwimThreshold { get => this["swim_threshold"]; set => this["swim_threshold"] = value; }
        public float WadeThreshold { get => this["wade_threshold"]; set => this["wade_threshold"] = value; }
        public float WadeScale { get => this["wade_scale"]; set => this["wade_scale"] = value; }
        public float SwimSpeed { get => this["swim_speed"]; set => this["swim_speed"] = value; }
        public float Force { get => this["force"]; set => this["force"] = value; }
        public float MinEnergy { get => this["min_energy"]; set => this["min_energy"] = value; }
        public float EnergyDrain { get => this["energy_drain"]; set => this["energy_drain"] = value; }
        public float MaxBank { get => this["max_bank"]; set => this["max_bank"] = value; }
        public float ClimbSpeed { get => this["climb_speed"]; set => this["climb_speed"] = value; }
        public float DiveAngle { get => this["dive_angle"]; set => this["dive_angle"] = value; }
        public bool WalkOnBottom { get => this["walk_on_bottom"] != 0; set => this["walk_on_bottom"] = value ? 1 : 0; }

        /// <summary>Null if the settings are valid. A step with invalid settings only reports BadRules.</summary>
        public string FindProblem() =>
            Native.watermove_check_settings(Opaque, out NativeProblem problem) != 0 ? problem.ToString() : null;
    }

    /// <summary>GoldSrc's numbers, in its own units whatever your space is. See rules.hpp.</summary>
    public sealed class Rules
    {
        internal readonly float[] Opaque = new float[80];

        public Rules(RulesPreset preset = RulesPreset.CounterStrike)
        {
            if (Native.watermove_rules_preset(Opaque, preset) == 0)
                throw new ArgumentOutOfRangeException(nameof(preset));
        }

        public static IEnumerable<string> Names => Native.Names(Native.watermove_rules_name);

        /// <summary>Any rule by its name in C++, such as "waterjump_speed". An unknown name throws.</summary>
        public float this[string name]
        {
            get => Native.watermove_rules_get(Opaque, name, out float got) != 0 ? got : throw Native.Unknown(name);
            set { if (Native.watermove_rules_set(Opaque, name, value) == 0) throw Native.Unknown(name); }
        }

        // The rules that games change most often.
        public float MaxSpeed { get => this["max_speed"]; set => this["max_speed"] = value; }
        public float Accelerate { get => this["accelerate"]; set => this["accelerate"] = value; }
        public float AirAccelerate { get => this["air_accelerate"]; set => this["air_accelerate"] = value; }
        public float Friction { get => this["friction"]; set => this["friction"] = value; }
        public float FrictionScale { get => this["friction_scale"]; set => this["friction_scale"] = value; }
        public float Gravity { get => this["gravity"]; set => this["gravity"] = value; }
        public float StepSize { get => this["step_size"]; set => this["step_size"] = value; }

        /// <summary>Null if the rules are valid. A move with invalid rules only reports BadRules.</summary>
        public string FindProblem() =>
            Native.watermove_check_rules(Opaque, out NativeProblem problem) != 0 ? problem.ToString() : null;
    }

    // ---- Data for both models. A flag is stored as a byte, so that each struct is passed without conversion. ----

    /// <summary>Your game's axes and units: YUpLeftHandedMetres for Unity, and YUpMetres for Godot.</summary>
    public enum CoordinateSpace { GoldSrcUnits, ZUpMetres, YUpMetres, YUpLeftHandedMetres, ZUpLeftHandedCentimetres }

    public enum Contents : byte { Empty, Water, Slime, Lava, Solid }

    public enum Models { Core = 1, SwimController = 2, Both = 3 }

    /// <summary>It is partial, so that a file of yours can add conversions for your engine's vector.</summary>
    [Serializable]
    public partial struct Vec3
    {
        public float X, Y, Z;

        public Vec3(float x, float y, float z) { X = x; Y = y; Z = z; }

        public static implicit operator Vec3(System.Numerics.Vector3 v) => new Vec3(v.X, v.Y, v.Z);
        public static implicit operator System.Numerics.Vector3(Vec3 v) => new System.Numerics.Vector3(v.X, v.Y, v.Z);
        public override string ToString() => $"({X}, {Y}, {Z})";
    }

    public struct TraceResult
    {
        /// <summary>The share of the sweep that is free, from 0 to 1.</summary>
        public float Fraction;
        public Vec3 Normal;
        private byte startSolid, allSolid;
        /// <summary>Optional: your number for the collider. 0 is none.</summary>
        public long Id;
        /// <summary>Optional: the velocity of the collider at the point that was hit.</summary>
        public Vec3 Velocity;
        private byte noClimb, conveyor;

        /// <summary>The box already overlaps a solid at the start. Set Fraction to 0 as well.</summary>
        public bool StartSolid { get => startSolid != 0; set => startSolid = Flag.Of(value); }
        /// <summary>The box never comes out of that solid. If you cannot tell, set this with StartSolid.</summary>
        public bool AllSolid { get => allSolid != 0; set => allSolid = Flag.Of(value); }
        /// <summary>The collider blocks a swimmer but is never climbed: another player, or debris.</summary>
        public bool NoClimb { get => noClimb != 0; set => noClimb = Flag.Of(value); }
        /// <summary>Velocity moves only the surface, and the collider stays where it is.</summary>
        public bool Conveyor { get => conveyor != 0; set => conveyor = Flag.Of(value); }

        /// <summary>Sets Fraction and Normal from a physics engine's contact, with a gap left to the surface.</summary>
        public void StopShort(float contactFraction, Vec3 normal, Vec3 motion, float gap) =>
            Native.watermove_stop_short(contactFraction, ref normal, ref motion, gap, ref this);
    }

    /// <summary>Input that a call could not use. After BadPlayer or BadRules the call did nothing.</summary>
    public struct Faults
    {
        private byte badCommand, commandCut, badWorld, badPlayer, badRules;

        public bool BadCommand => badCommand != 0;
        public bool CommandCut => commandCut != 0;
        public bool BadWorld => badWorld != 0;
        public bool BadPlayer => badPlayer != 0;
        public bool BadRules => badRules != 0;
        public bool Any => (badCommand | commandCut | badWorld | badPlayer | badRules) != 0;

        public override string ToString() =>
            !Any ? "None" : ((BadCommand ? "BadCommand " : "") + (CommandCut ? "CommandCut " : "") + (BadWorld ? "BadWorld " : "") +
                             (BadPlayer ? "BadPlayer " : "") + (BadRules ? "BadRules" : "")).TrimEnd();
    }

    /// <summary>A clause of docs/policy.md that a world breaks, and the first query that broke it.</summary>
    public struct Breach
    {
        private IntPtr clause, advice;
        public Vec3 From, To, HalfExtents;
        public Models Affects;

        public string Clause => Native.Text(clause);
        public string Advice => Native.Text(advice);
        public override string ToString() => $"{Clause} ({Affects}): {Advice}";
    }

    // ---- The swim controller's data ----

    public enum SwimMode : byte { Dry, Wading, Swimming, Climbing }

    /// <summary>Why a climb did not start. Describe() explains each one.</summary>
    public enum ClimbRefusal : byte
    {
        None, NoWorld, TooShallow, TooDeep, NotPushing, Diving, NoBank, NotFacing, TooHigh, TooSteep, NoRoom, OnlyAStep,
        Thrown, NoStrength, NotAllowed, InvalidInput, NotClimbable
    }

    public struct WaterSample
    {
        /// <summary>The height of the surface.</summary>
        public float Surface;
        /// <summary>The water's upward speed, as on a wave.</summary>
        public float Rise;
        public Vec3 Flow;
        public Contents Liquid;
        /// <summary>Relative to water's.</summary>
        public float Density;
        /// <summary>Multiplies the drag.</summary>
        public float Thickness;
        /// <summary>The height of the underside, for water with air beneath it.</summary>
        public float Bottom;
    }

    /// <summary>The whole state except the position. Start with the default value. Copy it to roll back.</summary>
    public struct Swimmer
    {
        /// <summary>Keep this up to date on land too, so that a dive carries on under water.</summary>
        public Vec3 Velocity;
        /// <summary>Strokes drain it, and your game refills it.</summary>
        public float Energy;
        public readonly float Immersion;
        public readonly SwimMode Mode;
        public readonly float LastFallSpeed;
        public readonly Vec3 ClimbTarget;
        public readonly float ClimbSeconds;

        // What one step leaves for the next.
        private Vec3 lastFeet;
        private float lastDt, expectedSurface;
        private NativeRoute route;
        private byte cornersPassed;
        private NativeRefused refused;
        private Vec3 lastDisplacement;
        private float lastVerticalSpeed, lastRide, rideLeft;
        private byte headUnder;
    }

    /// <summary>Use the constructor, which sets the defaults. A command of all zeros has no effort or pace.</summary>
    public struct SwimCommand
    {
        /// <summary>Seconds at the start of the step, on the water's clock.</summary>
        public readonly double Time;
        public readonly float Dt;
        /// <summary>The view, in degrees.</summary>
        public float Pitch, Yaw;
        /// <summary>From -1 to 1. Forward is along the view, Side is to the right, and Up is the world's.</summary>
        public float Forward, Side, Up;
        /// <summary>From 0 to 1. It scales the stroke's force.</summary>
        public float Effort;
        private byte grounded;
        /// <summary>A direction in your space, which is added to the input: for a chase camera or an AI.</summary>
        public Vec3 Steer;
        /// <summary>Scales the swim speed. A sprint is 1.6.</summary>
        public float Pace;
        private byte mayClimb;
        /// <summary>Where to search for a bank while there is no input. Zero means nowhere.</summary>
        public Vec3 Facing;

        public SwimCommand(double time, float dt)
        {
            Native.watermove_swim_command_default(out this);
            Time = time;
            Dt = dt;
        }

        public bool Grounded { get => grounded != 0; set => grounded = Flag.Of(value); }
        public bool MayClimb { get => mayClimb != 0; set => mayClimb = Flag.Of(value); }
    }

    public struct SwimEvents
    {
        private byte gotWet, dryAgain, beganSwimming, stoppedSwimming, beganClimbing, stoppedClimbing;
        private byte headUnder, headOut;
        /// <summary>With GotWet: the downward speed against the water.</summary>
        public float ImpactSpeed;

        public bool GotWet => gotWet != 0;
        public bool DryAgain => dryAgain != 0;
        public bool BeganSwimming => beganSwimming != 0;
        public bool StoppedSwimming => stoppedSwimming != 0;
        public bool BeganClimbing => beganClimbing != 0;
        public bool StoppedClimbing => stoppedClimbing != 0;
        public bool HeadUnder => headUnder != 0;
        public bool HeadOut => headOut != 0;
    }

    public struct Bank
    {
        /// <summary>Where the feet will stand.</summary>
        public Vec3 Target;
        public Vec3 Normal;
        /// <summary>The share of the climb that is done.</summary>
        public float Progress;
        public long Id;
    }

    public struct SwimStep
    {
        public SwimMode Mode;
        private byte foundWater;
        /// <summary>The share of the body that is under water.</summary>
        public float Immersion;
        /// <summary>Multiply your walking speed by this.</summary>
        public float SpeedScale;
        /// <summary>If Handled, move the body by this, with your own collision.</summary>
        public Vec3 Displacement;
        public SwimEvents Events;
        public Faults Faults;
        public Contents Liquid;
        public float Surface;
        /// <summary>Add this to a wader's velocity.</summary>
        public Vec3 Current;
        /// <summary>If you keep your own velocity, multiply its downward part by this.</summary>
        public float FallScale;
        private byte bankInReach;
        public ClimbRefusal Refusal;
        /// <summary>Valid if BankInReach.</summary>
        public Bank Bank;
        private byte headUnder;

        /// <summary>The body swims or climbs. Skip your own walking and gravity.</summary>
        public bool Handled => Mode >= SwimMode.Swimming;
        public bool FoundWater => foundWater != 0;
        public bool BankInReach => bankInReach != 0;
        public bool HeadUnder => headUnder != 0;
    }

    // ---- GoldSrc's data ----

    public enum RulesPreset { CounterStrike, HalfLife }

    /// <summary>Swimming starts at Waist.</summary>
    public enum WaterLevel : byte { Dry, Feet, Waist, Eyes }

    /// <summary>A player's whole state. Start with the default value and an origin. Copy it to roll back.</summary>
    public struct PlayerState
    {
        /// <summary>The centre of the hull.</summary>
        public Vec3 Origin;
        public Vec3 Velocity;
        /// <summary>Half extents. If this and EyeHeight are zero, the first tick takes them from the rules.</summary>
        public Vec3 Hull;
        public float EyeHeight;
        public Vec3 WaterjumpPush;
        public float WaterjumpMs, StrokeMs, DuckMs, StaminaMs, LastFallSpeed;
        public WaterLevel WaterLevel;
        public Contents Liquid;
        private byte onGround, ducked, ducking, jumpHeld, duckHeld;
        public long GroundId;
        public Vec3 GroundVelocity, BaseVelocity;
        private byte pushed, onLadder;

        public bool OnGround { get => onGround != 0; set => onGround = Flag.Of(value); }
        public bool Ducked { get => ducked != 0; set => ducked = Flag.Of(value); }
        public bool Ducking { get => ducking != 0; set => ducking = Flag.Of(value); }
        public bool JumpHeld { get => jumpHeld != 0; set => jumpHeld = Flag.Of(value); }
        public bool DuckHeld { get => duckHeld != 0; set => duckHeld = Flag.Of(value); }
        public bool Pushed { get => pushed != 0; set => pushed = Flag.Of(value); }
        public bool OnLadder { get => onLadder != 0; set => onLadder = Flag.Of(value); }
    }

    public struct MoveCommand
    {
        /// <summary>The length of the tick, in milliseconds.</summary>
        public float Ms;
        /// <summary>The view, in degrees.</summary>
        public float Pitch, Yaw;
        /// <summary>For a held key, set the rules' MaxSpeed, such as 250.</summary>
        public float Forward, Side, Up;
        private byte jump, duck;

        public bool Jump { get => jump != 0; set => jump = Flag.Of(value); }
        public bool Duck { get => duck != 0; set => duck = Flag.Of(value); }
    }

    /// <summary>A collider that the player ran into or stood on, and the player's velocity at that moment.</summary>
    public struct PlayerTouch
    {
        public long Id;
        public Vec3 Normal, Velocity;
    }

    /// <summary>Each count is 0 or 1 in one tick, and may be more for a long command.</summary>
    public struct MoveEvents
    {
        public ushort EnteredLiquid, LeftLiquid, HeadUnder, HeadOut, Stroke, WaterjumpBegan, WaterjumpEnded;
        public ushort Jumped, Landed, Nudged, Stuck;
        /// <summary>The liquid that was entered or left.</summary>
        public Contents Liquid;
        public WaterLevel LandingLevel;
        public float ImpactSpeed, LandingSpeed;
        /// <summary>With WaterjumpEnded: keep applying this velocity until the top of the jump.</summary>
        public Vec3 Push;
        public Faults Faults;
        public ushort GotOnLadder, GotOffLadder;
        public readonly int TouchCount;
        private PlayerTouch touches0, touches1, touches2, touches3, touches4, touches5;
        private PlayerTouch touches6, touches7, touches8, touches9, touches10, touches11;

        public PlayerTouch GetTouch(int index)
        {
            switch (index < TouchCount ? index : -1)
            {
                case 0: return touches0;
                case 1: return touches1;
                case 2: return touches2;
                case 3: return touches3;
                case 4: return touches4;
                case 5: return touches5;
                case 6: return touches6;
                case 7: return touches7;
                case 8: return touches8;
                case 9: return touches9;
                case 10: return touches10;
                case 11: return touches11;
                default: throw new ArgumentOutOfRangeException(nameof(index));
            }
        }
    }

    public struct MoveResult
    {
        private byte handled;
        /// <summary>The time that is left for your land movement.</summary>
        public float LandMs;
        /// <summary>With LandMs: add this to a wading player's velocity.</summary>
        public Vec3 Current;
        public MoveEvents Events;

        public bool Handled => handled != 0;
    }

    // ---- The native side ----

    internal static class Flag
    {
        public static byte Of(bool value) => value ? (byte)1 : (byte)0;
    }

    internal struct NativeRoute
    {
        private Vec3 corners0, corners1, corners2, normal, velocity;
        private float length;
        private long id;
    }

    internal struct NativeRefused
    {
        private ClimbRefusal cause;
        private float seconds;
        private Vec3 push;
    }

    internal struct NativeProblem
    {
        private IntPtr name, cause;

        public override string ToString() => Native.Text(name) + " " + Native.Text(cause);
    }

    internal struct NativeWorld
    {
        public IntPtr User;
        public CoordinateSpace Space;
        public IntPtr Trace, Contents, Flow, LadderAt, LadderNormal, PushAt;
    }

    internal struct NativeWater
    {
        public IntPtr User;
        public CoordinateSpace Space;
        public IntPtr Sample;
        public byte IsStill;
    }

    /// <summary>Ahead-of-time compilers look for an attribute of this name on each callback.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type delegateType) { }
    }

    /// <summary>Lends a world and its water to one native call. Disposing rethrows what a callback threw.</summary>
    internal struct Call : IDisposable
    {
        public readonly NativeWorld World;
        public readonly NativeWater Water;

        public Call(IWorld world, IWater water)
        {
            // Your properties may throw, so they are read before any handle exists.
            World = world == null ? default(NativeWorld) : Callbacks.For(world);
            Water = water == null ? default(NativeWater) : Callbacks.For(water);
            if (world != null) World.User = GCHandle.ToIntPtr(GCHandle.Alloc(world));
            if (water != null) Water.User = GCHandle.ToIntPtr(GCHandle.Alloc(water));
        }

        public void Dispose()
        {
            if (World.User != IntPtr.Zero) GCHandle.FromIntPtr(World.User).Free();
            if (Water.User != IntPtr.Zero) GCHandle.FromIntPtr(Water.User).Free();
            Callbacks.Rethrow();
        }

        public static T Required<T>(T argument, string name) where T : class
        {
            if (argument == null) throw new ArgumentNullException(name);
            return argument;
        }
    }

    /// <summary>
    /// An exception must not unwind through native code. So a callback stores it, and the later callbacks of that
    /// call return "nothing there" without running your code.
    /// </summary>
    internal static class Callbacks
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void TraceFunction(
            IntPtr user, ref Vec3 from, ref Vec3 to, ref Vec3 halfExtents, ref TraceResult result);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int ContentsFunction(IntPtr user, ref Vec3 point);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void FlowFunction(IntPtr user, ref Vec3 point, ref Vec3 velocity);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate long LadderAtFunction(IntPtr user, ref Vec3 origin, ref Vec3 halfExtents);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void LadderNormalFunction(IntPtr user, long ladder, ref Vec3 origin, ref Vec3 normal);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int PushAtFunction(IntPtr user, ref Vec3 origin, ref Vec3 halfExtents, ref Vec3 velocity);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int SampleFunction(
            IntPtr user, ref Vec3 feet, double time, float depth, ref WaterSample result);

        [ThreadStatic] private static ExceptionDispatchInfo failure;

        // A function pointer is valid only while its delegate is alive.
        private static readonly List<Delegate> alive = new List<Delegate>();
        private static readonly IntPtr trace = PointerTo(new TraceFunction(OnTrace));
        private static readonly IntPtr contents = PointerTo(new ContentsFunction(OnContents));
        private static readonly IntPtr flow = PointerTo(new FlowFunction(OnFlow));
        private static readonly IntPtr ladderAt = PointerTo(new LadderAtFunction(OnLadderAt));
        private static readonly IntPtr ladderNormal = PointerTo(new LadderNormalFunction(OnLadderNormal));
        private static readonly IntPtr pushAt = PointerTo(new PushAtFunction(OnPushAt));
        private static readonly IntPtr sample = PointerTo(new SampleFunction(OnSample));

        public static NativeWorld For(IWorld world) => new NativeWorld
        {
            Space = world.Space,
            Trace = trace,
            Contents = world is IGoldSrcWorld ? contents : IntPtr.Zero,
            Flow = world is IFlow ? flow : IntPtr.Zero,
            LadderAt = world is ILadders ? ladderAt : IntPtr.Zero,
            LadderNormal = ladderNormal,
            PushAt = world is IPushes ? pushAt : IntPtr.Zero
        };

        public static NativeWater For(IWater water) =>
            new NativeWater { Space = water.Space, Sample = sample, IsStill = Flag.Of(water.IsStill) };

        public static void Rethrow()
        {
            ExceptionDispatchInfo thrown = failure;
            if (thrown == null) return;
            failure = null;
            thrown.Throw();
        }

        private static IntPtr PointerTo<T>(T callback) where T : class
        {
            alive.Add(callback as Delegate);
            return Marshal.GetFunctionPointerForDelegate(callback);
        }

        private static object Owner(IntPtr user) => GCHandle.FromIntPtr(user).Target;

        [MonoPInvokeCallback(typeof(TraceFunction))]
        private static void OnTrace(IntPtr user, ref Vec3 from, ref Vec3 to, ref Vec3 half, ref TraceResult result)
        {
            try { if (failure == null) ((IWorld)Owner(user)).Trace(from, to, half, ref result); }
            catch (Exception exception) { failure = ExceptionDispatchInfo.Capture(exception); }
        }

        [MonoPInvokeCallback(typeof(ContentsFunction))]
        private static int OnContents(IntPtr user, ref Vec3 point)
        {
            try { if (failure == null) return (int)((IGoldSrcWorld)Owner(user)).ContentsAt(point); }
            catch (Exception exception) { failure = ExceptionDispatchInfo.Capture(exception); }
            return (int)Contents.Empty;
        }

        [MonoPInvokeCallback(typeof(FlowFunction))]
        private static void OnFlow(IntPtr user, ref Vec3 point, ref Vec3 velocity)
        {
            try { if (failure == null) velocity = ((IFlow)Owner(user)).FlowAt(point); }
            catch (Exception exception) { failure = ExceptionDispatchInfo.Capture(exception); }
        }

        [MonoPInvokeCallback(typeof(LadderAtFunction))]
        private static long OnLadderAt(IntPtr user, ref Vec3 origin, ref Vec3 halfExtents)
        {
            try { if (failure == null) return ((ILadders)Owner(user)).LadderAt(origin, halfExtents); }
            catch (Exception exception) { failure = ExceptionDispatchInfo.Capture(exception); }
            return 0;
        }

        [MonoPInvokeCallback(typeof(LadderNormalFunction))]
        private static void OnLadderNormal(IntPtr user, long ladder, ref Vec3 origin, ref Vec3 normal)
        {
            try { if (failure == null) normal = ((ILadders)Owner(user)).LadderNormal(ladder, origin); }
            catch (Exception exception) { failure = ExceptionDispatchInfo.Capture(exception); }
        }

        [MonoPInvokeCallback(typeof(PushAtFunction))]
        private static int OnPushAt(IntPtr user, ref Vec3 origin, ref Vec3 half, ref Vec3 velocity)
        {
            try { if (failure == null) return Flag.Of(((IPushes)Owner(user)).PushAt(origin, half, out velocity)); }
            catch (Exception exception) { failure = ExceptionDispatchInfo.Capture(exception); }
            return 0;
        }

        [MonoPInvokeCallback(typeof(SampleFunction))]
        private static int OnSample(IntPtr user, ref Vec3 feet, double time, float depth, ref WaterSample result)
        {
            try { if (failure == null) return Flag.Of(((IWater)Owner(user)).Sample(feet, time, depth, ref result)); }
            catch (Exception exception) { failure = ExceptionDispatchInfo.Capture(exception); }
            return 0;
        }
    }

    internal static class Native
    {
        // A library of another version would write past the end of these structs.
        static Native() { Library.CheckVersion(); }

        public static Exception Unknown(string name) =>
            new KeyNotFoundException($"No rule or setting is named {name}.");

        public static string Text(IntPtr utf8)
        {
            if (utf8 == IntPtr.Zero) return null;
            List<byte> bytes = new List<byte>();
            for (byte next; (next = Marshal.ReadByte(utf8, bytes.Count)) != 0;) bytes.Add(next);
            return System.Text.Encoding.UTF8.GetString(bytes.ToArray());
        }

        public static IEnumerable<string> Names(Func<int, IntPtr> nameAt)
        {
            for (int index = 0; nameAt(index) != IntPtr.Zero; ++index) yield return Text(nameAt(index));
        }

        private const CallingConvention Cdecl = CallingConvention.Cdecl;

        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern void watermove_stop_short(float contact, ref Vec3 normal, ref Vec3 motion, float gap,
            ref TraceResult result);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern int watermove_check_models(ref NativeWorld world, ref Vec3 origin, ref Vec3 halfExtents,
            Models models, [Out] Breach[] breaches, int capacity);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern int watermove_rules_preset([Out] float[] rules, RulesPreset preset);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern int watermove_rules_set([In, Out] float[] rules, string name, float value);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern int watermove_rules_get(float[] rules, string name, out float value);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern IntPtr watermove_rules_name(int index);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern int watermove_check_rules(float[] rules, out NativeProblem problem);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern void watermove_water_move(ref PlayerState player, ref MoveCommand command,
            ref NativeWorld world, float[] rules, out MoveResult result);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern void watermove_move_in_water(ref PlayerState player, ref MoveCommand command,
            ref NativeWorld world, float[] rules, out MoveResult result);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern void watermove_player_move(ref PlayerState player, ref MoveCommand command,
            ref NativeWorld world, float[] rules, out MoveEvents events);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern void watermove_settings_default([Out] float[] settings);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern int watermove_settings_set([In, Out] float[] settings, string name, float value);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern int watermove_settings_get(float[] settings, string name, out float value);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern IntPtr watermove_settings_name(int index);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern int watermove_check_settings(float[] settings, out NativeProblem problem);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern void watermove_shift(ref Swimmer swimmer, ref Vec3 offset);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern void watermove_swim_command_default(out SwimCommand command);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern void watermove_step_from_feet(
            ref Swimmer swimmer, ref Vec3 feet, ref SwimCommand command, ref NativeWater water,
            ref NativeWorld world, float[] settings, out SwimStep result);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern void watermove_step_from_feet(
            ref Swimmer swimmer, ref Vec3 feet, ref SwimCommand command, ref NativeWater water,
            IntPtr noWorld, float[] settings, out SwimStep result);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern void watermove_step_from_centre(
            ref Swimmer swimmer, ref Vec3 centre, ref SwimCommand command, ref NativeWater water,
            ref NativeWorld world, float[] settings, out SwimStep result);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern void watermove_step_from_centre(
            ref Swimmer swimmer, ref Vec3 centre, ref SwimCommand command, ref NativeWater water,
            IntPtr noWorld, float[] settings, out SwimStep result);
        [DllImport(Library.Name, CallingConvention = Cdecl)]
        public static extern IntPtr watermove_describe_refusal(int refusal);
    }
}
