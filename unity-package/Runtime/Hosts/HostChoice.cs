using System;
using UnityEngine;

namespace Wildseed.Hosts
{
    /// <summary>What Project Settings says. It is JSON in a Resources folder, so that players have it too.</summary>
    [Serializable]
    internal sealed class HostChoice
    {
        public const string Resource = "WildseedHost";

        /// <summary>Empty chooses automatically.</summary>
        public string host = "";

        /// <summary>0 for no debugger.</summary>
        public int debugPort;

        /// <summary>As PuerTS takes it. A player never opens one.</summary>
        public int Port => debugPort > 0 && Application.isEditor ? debugPort : -1;

        public static HostChoice Load()
        {
            TextAsset asset = Resources.Load<TextAsset>(Resource);
            try
            {
                return (asset != null ? JsonUtility.FromJson<HostChoice>(asset.text.TrimStart('\uFEFF')) : null) ?? new HostChoice();
            }
            catch (ArgumentException error)
            {
                throw new WildseedException($"Resources/{Resource}.txt is damaged. Delete it, and choose again in Project Settings > Wildseed.", Resource, error);
            }
        }
    }
}
