using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text;

namespace Wildseed.Editor
{
    /// <summary>
    /// A hash of the settings that a bake depends on. It holds only values that differ from the initial ones, so that a
    /// release which adds a field leaves every bake up to date.
    /// </summary>
    internal sealed class SettingsStamp
    {
        /// <summary>A longer text, such as a mask's pixels, counts in a glance by its hash code.</summary>
        const int LongestInAGlance = 256;

        static readonly Dictionary<Type, Part[]> Known = new Dictionary<Type, Part[]>();

        readonly StringBuilder text = new StringBuilder();
        readonly bool isGlance;

        SettingsStamp(bool isGlance) => this.isGlance = isGlance;

        public static string Of(SpawnerSettings settings)
        {
            using var print = new Fingerprint();
            print.Add(Describe(settings.ForScript()));
            foreach (string script in ScriptsFor(LayerRules.CallbacksOf(settings.layers, settings.biomes)))
                print.Add(script);
            return print.Finish();
        }

        /// <summary>A stamp that is quick enough for each stroke of the brush. It holds only until the next recompile, so it is never stored.</summary>
        public static string Glance(object forScript, IEnumerable<string> callbacks) => Describe(new[] { forScript, ScriptsFor(callbacks).ToList() }, isGlance: true);

        /// <summary>A hash of the splines and Tilemaps that a spawner's shapes follow. Empty if they follow none.</summary>
        public static string OfSceneShapes(ResourceSpawner spawner)
        {
            SpawnerSettings settings = spawner.asset.settings;
            Shape[] linked = SceneShapes.ListsIn(settings).SelectMany(list => list).Where(shape => shape.IsLinked).ToArray();
            using var print = new Fingerprint();
            try
            {
                foreach (Shape shape in linked)
                    print.Add(Describe(SceneShapes.Followed(shape, spawner.shapeObjects, settings.ground.mode)));
            }
            catch (WildseedException error)
            {
                print.Add(error.Message);
            }
            return linked.Length > 0 ? print.Finish() : "";
        }

        /// <summary>The project's scripts, if the settings call any of their functions.</summary>
        static IEnumerable<string> ScriptsFor(IEnumerable<string> callbacks) =>
            callbacks.Any() ? UserScripts.All().Select(script => script.text.Replace("\r", "")) : Array.Empty<string>();

        static string Describe(object value, bool isGlance = false)
        {
            var stamp = new SettingsStamp(isGlance);
            stamp.Append(value);
            return stamp.text.ToString();
        }

        void Append(object value)
        {
            switch (value)
            {
                case null:
                    Append("");
                    break;
                case string word when isGlance && word.Length > LongestInAGlance:
                    Append(word.GetHashCode());
                    break;
                case string word:
                    text.Append(word.Length).Append('"').Append(word);
                    break;
                // Runtimes spell floats differently.
                case float number:
                    text.Append(BitConverter.SingleToInt32Bits(number).ToString(CultureInfo.InvariantCulture));
                    break;
                case IConvertible whole:
                    text.Append(whole.ToInt32(null).ToString(CultureInfo.InvariantCulture));
                    break;
                case IList list:
                    text.Append('[');
                    foreach (object item in list)
                        Append(item);
                    text.Append(']');
                    break;
                default:
                    AppendFields(value);
                    break;
            }
            text.Append(',');
        }

        void AppendFields(object owner)
        {
            text.Append('{');
            foreach (Part part in PartsOf(owner.GetType()))
            {
                if (!part.AppliesIn(owner))
                    continue;
                int start = text.Length;
                text.Append(part.Field.Name).Append(':');
                int valueStart = text.Length;
                Append(part.Field.GetValue(owner));
                if (text.Length - valueStart == part.Initial.Length && text.ToString(valueStart, part.Initial.Length) == part.Initial)
                    text.Length = start;
            }
            text.Append('}');
        }

        static Part[] PartsOf(Type type)
        {
            if (Known.TryGetValue(type, out Part[] parts))
                return parts;
            object initial = Activator.CreateInstance(type);
            // Stored stamps leave out this range of slopes, which layers began with before there were ceilings.
            if (initial is LayerRules rules)
                rules.slope = new FloatRange(0, 90);
            IEnumerable<FieldInfo> fields = SerializedFields.Of(type).Where(field => !field.IsDefined(typeof(MovesNoPlacementAttribute)));
            return Known[type] = fields.Select(field => new Part(field, Describe(field.GetValue(initial)))).ToArray();
        }

        /// <summary>A field that can move a placement.</summary>
        sealed class Part
        {
            readonly FieldInfo sibling;
            readonly int[] values;

            public Part(FieldInfo field, string initial)
            {
                (Field, Initial) = (field, initial);
                ShowIfAttribute condition = field.GetCustomAttribute<ShowIfAttribute>();
                bool isTicked = field.Name == nameof(Optional<int>.value) && field.DeclaringType.IsGenericType;
                string name = isTicked ? nameof(Optional<int>.enabled) : condition?.Sibling;
                (sibling, values) = (name == null ? null : field.DeclaringType.GetField(name), condition?.Values ?? new[] { 1 });
            }

            public FieldInfo Field { get; }

            public string Initial { get; }

            public bool AppliesIn(object owner) =>
                sibling == null || Array.IndexOf(values, ((IConvertible)sibling.GetValue(owner)).ToInt32(null)) >= 0;
        }
    }
}
