using System;
using System.IO;
using System.Text;

namespace Wildseed.Editor
{
    internal static class TextFiles
    {
        const long LargestFile = 400L << 20;

        public static string Read(string path)
        {
            try
            {
                long length = new FileInfo(path).Length;
                if (length > LargestFile)
                    throw new WildseedException($"{path} is {length >> 20} MB, and the limit is {LargestFile >> 20} MB. Split it up.", path);
                using var reader = new StreamReader(path, new UTF8Encoding(false, true));
                string text = reader.ReadToEnd();
                return text.Contains('\0') ? throw new DecoderFallbackException() : text;
            }
            catch (DecoderFallbackException error)
            {
                throw new WildseedException($"{path} is not UTF-8 text. Save it as UTF-8.", path, error);
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                throw new WildseedException($"Cannot read {path}: {error.Message}", path, error);
            }
        }

        // The text goes to a draft first, so that a failure leaves an earlier file whole.
        public static void Write(string path, Action<TextWriter> write)
        {
            string draft = $"{path}.{Guid.NewGuid():N}.tmp";
            try
            {
                using (var writer = new StreamWriter(draft))
                    write(writer);
                if (File.Exists(path))
                    File.Replace(draft, path, null);
                else
                    File.Move(draft, path);
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                throw new WildseedException($"Cannot write {path}: {error.Message}", path, error);
            }
            finally
            {
                if (File.Exists(draft))
                    File.Delete(draft);
            }
        }
    }
}
