using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using UnityEngine;

namespace Wildseed
{
    /// <summary>The result of a scatter, in a compact form. Reading it starts no script.</summary>
    [Serializable]
    public sealed class BakedPlacements : IReadOnlyList<Placement>
    {
        const int NewestFormat = 1;
        const int RowsToABlock = 1024;

        [SerializeField] internal int format = NewestFormat;
        [SerializeField] internal List<BakedLayer> layers = new List<BakedLayer>();
        [SerializeField] internal byte[] records = Array.Empty<byte>();
        [SerializeField] internal byte[] stretches = Array.Empty<byte>();
        [SerializeField] internal string[] warnings = Array.Empty<string>();
        [SerializeField] internal string report = "{}";

        // What the bake was made from. Both are empty for placements that came from a file.
        [SerializeField] internal string settingsFingerprint = "";
        [SerializeField] internal string groundFingerprint = "";

        public int Count => records.Length / PlacementRecord.Size;

        /// <summary>A message for each shortfall and unused edit. Empty if the settings were met in full.</summary>
        public IReadOnlyList<string> Warnings => warnings;

        /// <summary>The report as JSON: for each layer, its capacity and how many slots each rule rejected.</summary>
        public string Report => report;

        public Placement this[int index]
        {
            get
            {
                CheckLayout();
                int first = 0;
                foreach (BakedLayer layer in layers)
                {
                    if (index >= first && index < first + layer.count)
                        return Read(layer, index);
                    first += layer.count;
                }
                throw new ArgumentOutOfRangeException(nameof(index), index, $"There are {Count} placements.");
            }
        }

        /// <summary>Reads the text of a placements file.</summary>
        /// <exception cref="WildseedException">The file is not valid.</exception>
        public static BakedPlacements FromFile(string text)
        {
            using ScriptHandle delivery = TableOperations.ImportFile(ScriptRuntime.Session, text);
            return Receive(delivery);
        }

        /// <summary>Writes a placements file, as the command line does.</summary>
        public void WriteFile(TextWriter writer)
        {
            using ScriptHandle upload = TableOperations.StartUpload(ScriptRuntime.Session);
            Send(upload, () => writer.Write(TableOperations.PrintRows(upload)));
            writer.Write(TableOperations.PrintEnd(upload, report));
        }

        /// <summary>How many placements a layer has. 0 if there is no such layer.</summary>
        public int CountOf(string layer) => layers.Find(baked => baked.name == layer)?.count ?? 0;

        public IEnumerator<Placement> GetEnumerator()
        {
            CheckLayout();
            int index = 0;
            foreach (BakedLayer layer in layers)
            {
                for (int end = index + layer.count; index < end; index++)
                    yield return Read(layer, index);
            }
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>All the bytes of one placement, to tell cheaply whether it is the same as another of its layer.</summary>
        internal (long, long, long, long) BitsOf(int index)
        {
            int at = index * PlacementRecord.Size;
            long stretch = stretches.Length > 0 ? BitConverter.ToUInt16(stretches, 2 * index) : 0;
            // The last eight bytes overlap those before them by two, which leaves room to mix in the stretch.
            long last = BitConverter.ToInt64(records, at + PlacementRecord.Size - 8) ^ stretch;
            return (BitConverter.ToInt64(records, at), BitConverter.ToInt64(records, at + 8), BitConverter.ToInt64(records, at + 16), last);
        }

        internal void Send(ScriptHandle upload, Action afterEachBlock = null)
        {
            CheckLayout();
            int first = 0;
            foreach (BakedLayer layer in layers)
            {
                TableOperations.UploadLayer(upload, layer);
                for (int done = 0; done < layer.count; done += RowsToABlock)
                {
                    int count = Math.Min(RowsToABlock, layer.count - done);
                    float[] rows = upload.Session.Bridge.Outgoing.Begin(count * PlacementRecord.RowLength);
                    for (int row = 0; row < count; row++)
                        Read(layer, first + done + row).Record.ToRow(rows, row * PlacementRecord.RowLength);
                    TableOperations.UploadBlock(upload, count);
                    afterEachBlock?.Invoke();
                }
                first += layer.count;
            }
        }

        internal static BakedPlacements Receive(ScriptHandle delivery)
        {
            BakedPlacements baked = TableOperations.Summarize(delivery);
            baked.records = new byte[baked.CountInLayers() * PlacementRecord.Size];
            FloatBlock block = delivery.Session.Bridge.Incoming;
            int at = 0;
            while (TableOperations.DeliverBlock(delivery) > 0)
            {
                for (int row = 0; row < block.Count; row += PlacementRecord.RowLength, at += PlacementRecord.Size)
                {
                    PlacementRecord.RowToBytes(block.Floats, row, baked.records, at);
                    if (block.Floats[row + 3] >= PlacementRecord.StretchStep)
                        baked.SetStretch(at / PlacementRecord.Size, PlacementRecord.FromRow(block.Floats, row).Stretch);
                }
            }
            return baked;
        }

        static WildseedException Damaged(string fault) =>
            new WildseedException($"The baked placements are damaged, perhaps by a merge: {fault}. Bake again.", "baked");

        void SetStretch(int index, int thousandths)
        {
            if (stretches.Length == 0)
                stretches = new byte[2 * Count];
            (stretches[2 * index], stretches[2 * index + 1]) = ((byte)thousandths, (byte)(thousandths >> 8));
        }

        long CountInLayers()
        {
            long count = 0;
            foreach (BakedLayer layer in layers)
                count += layer.count >= 0 ? layer.count : throw Damaged($"layer \"{layer.name}\" has a count of {layer.count}");
            return count;
        }

        void CheckLayout()
        {
            if (format > NewestFormat)
                throw new WildseedException($"The bake has format {format}, and this release reads format {NewestFormat}. Update Wildseed.", "baked");
            if (CountInLayers() * PlacementRecord.Size != records.Length)
                throw Damaged($"{CountInLayers()} placements do not fit {records.Length} bytes");
            if (stretches.Length != 0 && stretches.Length != 2 * Count)
                throw Damaged($"{Count} placements do not fit {stretches.Length} bytes of stretches");
        }

        Placement Read(BakedLayer layer, int index)
        {
            var record = PlacementRecord.FromBytes(records, index * PlacementRecord.Size);
            if (stretches.Length > 0)
                record.Stretch = stretches[2 * index] | stretches[2 * index + 1] << 8;
            return layer.CanHold(record) ? new Placement(layer, record) : throw Damaged($"placement {index} is not valid");
        }
    }
}
