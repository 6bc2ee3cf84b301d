// The worlds of same_bits.cpp, operation for operation.
using System;
using Watermove;

class Solid
{
    readonly Vec3 low, high;
    readonly float gap;

    protected Solid(Vec3 low, Vec3 high, float gap) { this.low = low; this.high = high; this.gap = gap; }

    static float At(Vec3 v, int axis) => axis == 0 ? v.X : axis == 1 ? v.Y : v.Z;

    public virtual void Trace(Vec3 from, Vec3 to, Vec3 halfExtents, ref TraceResult result)
    {
        float enter = -1, leave = 1;
        Vec3 normal = new Vec3();
        Vec3 motion = new Vec3(to.X - from.X, to.Y - from.Y, to.Z - from.Z);
        for (int axis = 0; axis < 3; ++axis)
        {
            float toLow = At(low, axis) - At(halfExtents, axis) - At(from, axis);
            float toHigh = At(high, axis) + At(halfExtents, axis) - At(from, axis);
            float along = At(motion, axis);
            bool isOutside = toLow >= 0 || toHigh <= 0;
            if (along == 0)
            {
                if (isOutside) return;
                continue;
            }
            float near = (along > 0 ? toLow : toHigh) / along;
            leave = Math.Min(leave, (along > 0 ? toHigh : toLow) / along);
            if (!isOutside || near <= enter) continue;
            enter = near;
            float sign = along > 0 ? -1 : 1;
            normal = new Vec3(axis == 0 ? sign : 0, axis == 1 ? sign : 0, axis == 2 ? sign : 0);
        }
        if (leave <= 0 || enter >= leave) return;
        if (enter < 0)
        {
            result = new TraceResult { StartSolid = true, AllSolid = true };
            return;
        }
        result.StopShort(enter, normal, motion, gap);
        result.Id = 0x100000007;
    }
}

class Canal : Solid, IGoldSrcWorld, IFlow, ILadders, IPushes
{
    public Canal() : base(new Vec3(0, -9000, -9000), new Vec3(9000, 9000, 16), 0.03125f) { }

    public CoordinateSpace Space => CoordinateSpace.GoldSrcUnits;
    public virtual Contents ContentsAt(Vec3 point) => point.Z < 0 && point.X < 0 ? Contents.Slime : Contents.Empty;
    public virtual Vec3 FlowAt(Vec3 point) => new Vec3(0, point.X / 16, 0);
    public virtual long LadderAt(Vec3 origin, Vec3 halfExtents) => origin.Z + halfExtents.Z < -200 ? 0x100000002 : 0;

    public virtual Vec3 LadderNormal(long ladder, Vec3 origin) =>
        new Vec3(ladder == 0x100000002 && origin.Z < 0 ? -1 : 1, 0, 0);

    public virtual bool PushAt(Vec3 origin, Vec3 halfExtents, out Vec3 velocity)
    {
        velocity = new Vec3(halfExtents.Z, 0, 0);
        return origin.X < -150;
    }
}

class Harbour : Solid, IWorld, IWater
{
    public Harbour() : base(new Vec3(-99, -99, 5), new Vec3(99, 0.4f, 99), 0.001f) { }

    public CoordinateSpace Space => CoordinateSpace.YUpLeftHandedMetres;
    public bool IsStill { get; set; }

    public virtual bool Sample(Vec3 feet, double time, float depth, ref WaterSample result)
    {
        result.Rise = IsStill ? 0 : 0.01f / (1 + depth);
        result.Surface = result.Rise * (float)time;
        result.Flow = new Vec3(0.1f, 0, 0);
        result.Liquid = Contents.Slime;
        result.Density = 1.05f;
        result.Thickness = 1.1f;
        return feet.Z <= 5.2f;
    }
}
