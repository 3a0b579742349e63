using System;

namespace UnityEngine
{
    public sealed class SerializeField : Attribute;
    public sealed class HideInInspector : Attribute;
    public sealed class DisallowMultipleComponent : Attribute;
    public sealed class PreferBinarySerialization : Attribute;
    public sealed class ExecuteAlways : Attribute;
    public abstract class PropertyAttribute : Attribute;

    public sealed class DefaultExecutionOrder(int place) : Attribute
    {
        public int order => place;
    }

    public class HelpURLAttribute(string address) : Attribute
    {
        public string URL => address;
    }

    public sealed class TooltipAttribute(string text) : PropertyAttribute
    {
        public readonly string tooltip = text;
    }

    public sealed class IconAttribute(string file) : Attribute
    {
        public string path => file;
    }

    public sealed class MinAttribute(float least) : PropertyAttribute
    {
        public readonly float min = least;
    }

    public sealed class RangeAttribute(float least, float most) : PropertyAttribute
    {
        public readonly float min = least, max = most;
    }

    public sealed class AddComponentMenu(string path) : Attribute
    {
        public readonly string componentMenu = path;
    }

    public sealed class RequireComponent(Type type) : Attribute
    {
        internal readonly Type Required = type;
    }

    public sealed class CreateAssetMenuAttribute : Attribute
    {
        public string menuName { get; set; }
        public string fileName { get; set; }
    }

    public enum RuntimeInitializeLoadType { AfterSceneLoad, BeforeSceneLoad, AfterAssembliesLoaded, BeforeSplashScreen, SubsystemRegistration }

    public sealed class RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType when) : Attribute
    {
        public readonly RuntimeInitializeLoadType loadType = when;
    }
}

namespace UnityEngine.Scripting
{
    [AttributeUsage(AttributeTargets.Assembly)]
    public sealed class AlwaysLinkAssemblyAttribute : Attribute;
}
