using System;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using static EnemyAi.Tests.Program;

namespace EnemyAi.Tests
{
    internal static class AbiTests
    {
        private const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;
        private static readonly Assembly Binding = typeof(AiWorld).Assembly;

        public static void StructsHaveTheSizesOfC()
        {
            string[][] rows = Rows("struct");
            foreach (string[] row in rows) Check(Marshal.SizeOf(Named(row[1])) == Number(row[2]), row[1]);
            Check(rows.Length >= 30);
        }

        public static void FieldsHaveTheOffsetsAndSizesOfC()
        {
            foreach (string[] row in Rows("field"))
            {
                Type type = Named(row[1]);
                FieldInfo field = type.GetField(row[2].Replace("_", ""), Any | BindingFlags.IgnoreCase);
                Check((long)Marshal.OffsetOf(type, field.Name) == Number(row[3]), $"offset of {row[1]}.{row[2]}");
                Check(SizeOf(field.FieldType) == Number(row[4]), $"size of {row[1]}.{row[2]}");
            }
        }

        public static void EnumsHaveTheValuesOfC()
        {
            foreach (string[] row in Rows("value"))
            {
                string name = Enum.GetName(Named(row[1]), Enum.ToObject(Named(row[1]), Number(row[3])));
                Check(row[2].Replace("_", "").EndsWith(name, StringComparison.OrdinalIgnoreCase), row[2]);
            }
        }

        public static void EveryImportIsInTheLibrary() => Marshal.PrelinkAll(Named("Native"));

        public static void CallbacksHaveTheFormThatIl2CppNeeds()
        {
            var entries = (Delegate[])Named("Registration").GetField("Entries", Any).GetValue(null);
            Check(entries.Length == 6);
            foreach (Delegate entry in entries)
            {
                Check(entry.Method.IsStatic && entry.Target == null);
                Check(entry.Method.CustomAttributes.Any(mark => mark.AttributeType.FullName == "AOT.MonoPInvokeCallbackAttribute"));
            }
        }

        private static string[][] Rows(string kind)
        {
            string[][] rows = Layout.Where(row => row[0] == kind).ToArray();
            Check(rows.Length > 0, kind);
            return rows;
        }

        private static Type Named(string name) => Binding.GetType("EnemyAi.Raw" + name) ?? Binding.GetType("EnemyAi." + name, true);

        private static long Number(string text) => long.Parse(text, CultureInfo.InvariantCulture);

        private static int SizeOf(Type type) =>
            type.IsPointer ? IntPtr.Size : Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type);
    }
}
