using UnityEngine;
using UnityEngine.Scripting;

namespace Wildseed.Samples
{
    /// <summary>A sample whose game is a script. It hands over the models, and gives the script a panel and a save.</summary>
    public abstract class ScriptedSample : Sample
    {
        ScriptEntry entry;
        string status = "";

        public override string Status => status;

        string SaveKey => $"Wildseed.{GetType().Name}";

        [Preserve]
        public void Show(string text) => status = text;

        [Preserve]
        public void WriteSave(string save)
        {
            PlayerPrefs.SetString(SaveKey, save);
            PlayerPrefs.Save();
        }

        [Preserve]
        public string ReadSave() => PlayerPrefs.GetString(SaveKey, "");

        /// <summary>Starts a behaviour, which gets each model by its name, and this as <c>panel</c>.</summary>
        protected void Run(string behaviour, params Object[] models)
        {
            status = "";
            // The scene's entry waits, disabled, for the models that code makes.
            if (!TryGetComponent(out entry))
                entry = gameObject.AddComponent<ScriptEntry>();
            (entry.handler, entry.enabled) = (behaviour, true);
            entry.objects.Add(new NamedObject { name = "panel", value = this });
            foreach (Object model in models)
                entry.objects.Add(new NamedObject { name = model.name, value = model });
        }

        /// <summary>Adds buttons that send their labels to the script.</summary>
        protected void AddOrders(params string[] labels)
        {
            foreach (string label in labels)
                AddButton(label, () => entry.Send(label));
        }
    }
}
