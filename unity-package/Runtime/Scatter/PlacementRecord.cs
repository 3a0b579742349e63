using System;
using System.Runtime.CompilerServices;
using UnityEngine;

namespace Wildseed
{
    /// <summary>
    /// One placement, as a row of floats on the bridge and as 30 little-endian bytes in a bake: the slot (7), the
    /// variant (1), the position (12), the rotation's three smallest parts (6) and the scale (4). A bake in
    /// which anything is stretched has two more bytes for each, in a list of their own.
    /// </summary>
    internal struct PlacementRecord
    {
        public const int Size = 30;
        public const int RowLength = 12;

        /// <summary>The rank of a placement that has no slot. Its column is then an index into the added ids.</summary>
        public const int Named = -1;

        /// <summary>The rank of a player's plant, which is never baked. Its column is then its number.</summary>
        public const int ByPlayer = -2;

        /// <summary>A row's variant shares its number with the stretch, in thousandths, times this.</summary>
        public const int StretchStep = 1024;
        const int AxisBits = 21;
        const int AxisOffset = 1 << (AxisBits - 1);
        const int RankBits = 11;
        const int PartBits = 15;
        // Even, so that 0 is stored exactly and an upright thing stays upright.
        const int PartSteps = (1 << PartBits) - 2;
        const float LargestSmallPart = 0.70710678f;

        public int Column;
        public int Row;
        public int Rank;
        public int Variant;
        public Vector3 Position;
        public Quaternion Rotation;
        public float Scale;

        /// <summary>In thousandths, or 0 if it is not stretched.</summary>
        public int Stretch;

        public static PlacementRecord FromRow(float[] rows, int at) => new PlacementRecord
        {
            Column = (int)rows[at],
            Row = (int)rows[at + 1],
            Rank = (int)rows[at + 2],
            Variant = (int)rows[at + 3] % StretchStep,
            Position = new Vector3(rows[at + 4], rows[at + 5], rows[at + 6]),
            Rotation = new Quaternion(rows[at + 7], rows[at + 8], rows[at + 9], rows[at + 10]),
            Scale = rows[at + 11],
            Stretch = (int)rows[at + 3] / StretchStep,
        };

        public static PlacementRecord FromBytes(byte[] bytes, int at)
        {
            long slot = Read(bytes, at, 7);
            long place = slot >> RankBits;
            int rank = (int)(slot & ((1 << RankBits) - 1)) + Named;
            return new PlacementRecord
            {
                Column = rank == Named ? (int)place : (int)(place >> AxisBits) - AxisOffset,
                Row = rank == Named ? 0 : (int)(place & ((1 << AxisBits) - 1)) - AxisOffset,
                Rank = rank,
                Variant = bytes[at + 7],
                Position = new Vector3(ReadFloat(bytes, at + 8), ReadFloat(bytes, at + 12), ReadFloat(bytes, at + 16)),
                Rotation = Unpack(Read(bytes, at + 20, 6)),
                Scale = ReadFloat(bytes, at + 26),
            };
        }

        public readonly bool LooksLike(in PlacementRecord other) =>
            Variant == other.Variant && Position.Equals(other.Position) && Rotation.Equals(other.Rotation) && Scale == other.Scale && Stretch == other.Stretch;

        public readonly void ToRow(float[] rows, int at)
        {
            rows[at] = Column;
            rows[at + 1] = Row;
            rows[at + 2] = Rank;
            rows[at + 3] = Variant + Stretch * StretchStep;
            for (int axis = 0; axis < 3; axis++)
                rows[at + 4 + axis] = Position[axis];
            for (int part = 0; part < 4; part++)
                rows[at + 7 + part] = Rotation[part];
            rows[at + 11] = Scale;
        }

        /// <summary>Goes by no record or vector, since Mono copies each through memory.</summary>
        public static void RowToBytes(float[] rows, int from, byte[] bytes, int at)
        {
            int column = (int)rows[from], rank = (int)rows[from + 2];
            long place = rank == Named ? column : ((long)(column + AxisOffset) << AxisBits) + (int)rows[from + 1] + AxisOffset;
            long slot = (place << RankBits) + rank - Named, turn = Pack(rows[from + 7], rows[from + 8], rows[from + 9], rows[from + 10]);
            Write(bytes, at, (int)slot);
            Write(bytes, at + 4, (int)(slot >> 32) & 0xFFFFFF | (int)rows[from + 3] << 24);
            for (int axis = 0; axis < 3; axis++)
                Write(bytes, at + 8 + 4 * axis, BitConverter.SingleToInt32Bits(rows[from + 4 + axis]));
            Write(bytes, at + 20, (int)turn);
            Write(bytes, at + 22, (int)(turn >> 16));
            Write(bytes, at + 26, BitConverter.SingleToInt32Bits(rows[from + 11]));
        }

        static long Pack(float x, float y, float z, float w)
        {
            // The other three stay in order.
            (long largest, float left, float a, float b, float c) = (0, x, y, z, w);
            if (y * y > left * left)
                (largest, left, a) = (1, y, x);
            if (z * z > left * left)
                (largest, left, a, b) = (2, z, x, y);
            if (w * w > left * left)
                (largest, left, a, b, c) = (3, w, x, y, z);
            // A quaternion and its negative are the same rotation, so the part left out can be taken as positive.
            float toSteps = (left < 0 ? -0.5f : 0.5f) * PartSteps / LargestSmallPart;
            return (largest << (3 * PartBits)) + (StepOf(a * toSteps) << (2 * PartBits)) + (StepOf(b * toSteps) << PartBits) + StepOf(c * toSteps);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static long StepOf(float fromMiddle)
        {
            int step = (int)(fromMiddle + PartSteps / 2 + 0.5f);
            return step < 0 ? 0 : step > PartSteps ? PartSteps : step;
        }

        static Quaternion Unpack(long packed)
        {
            int largest = (int)(packed >> (3 * PartBits)) & 3;
            var rotation = default(Quaternion);
            float rest = 1;
            for (int part = 3; part >= 0; part--)
            {
                if (part == largest)
                    continue;
                float value = ((packed & ((1 << PartBits) - 1)) - PartSteps / 2) * (2 * LargestSmallPart / PartSteps);
                rotation[part] = value;
                rest -= value * value;
                packed >>= PartBits;
            }
            rotation[largest] = Mathf.Sqrt(Math.Max(rest, 0));
            return rotation;
        }

        static long Read(byte[] bytes, int at, int length)
        {
            long value = 0;
            for (int index = length - 1; index >= 0; index--)
                value = (value << 8) | bytes[at + index];
            return value;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static void Write(byte[] bytes, int at, int value)
        {
            bytes[at] = (byte)value;
            bytes[at + 1] = (byte)(value >> 8);
            bytes[at + 2] = (byte)(value >> 16);
            bytes[at + 3] = (byte)(value >> 24);
        }

        static float ReadFloat(byte[] bytes, int at) => BitConverter.Int32BitsToSingle((int)Read(bytes, at, 4));
    }
}
