using System;
using System.Linq;
using System.Runtime.CompilerServices;
using static EnemyAi.Tests.Program;

namespace EnemyAi.Tests
{
    internal static class WorldTests
    {
        private static readonly string[] Types = { "chaser", "orb", "charger", "shooter", "sniper", "mortar", "gunner", "field" };
        private static readonly AiShape Everywhere = new() { Kind = AiShapeKind.Everywhere };

        public static void TheGoldenFightHasTheHashOfC()
        {
            using AiWorld world = GoldenFight();
            Check(world.StateHash() == GoldenHash);
            Check(world.Frame.Tick == 600 && world.Frame.Enemies.Length == 110);
        }

        public static void SnapshotsAndCopiesKeepTheHash()
        {
            using AiWorld world = GoldenFight(), loaded = new(), copied = new();
            byte[] snapshot = world.SaveSnapshot();
            loaded.LoadSnapshot(snapshot);
            copied.CopyFrom(world);
            Check(loaded.StateHash() == GoldenHash && copied.StateHash() == GoldenHash);
            Check(Throws<AiException>(() => loaded.LoadSnapshot(snapshot.AsSpan(0, snapshot.Length / 2))).Code == AiResult.Corrupt);
        }

        public static void AFrameMakesNoGarbage()
        {
            using AiWorld world = GoldenFight(), backup = new();
            BehaviorTests.AddDrifter(world);
            var instances = new AiInstanceBuffer();
            byte[] snapshot = new byte[1 << 20];
            float sum = 0;
            Action<AiHit> onHit = hit => sum += hit.Damage;
            void Play()
            {
                Span<AiFound> found = stackalloc AiFound[8];
                for (int i = 0; i < 100; i++)
                {
                    world.Update(1f / 60, Ship);
                    foreach (ref readonly AiEnemy enemy in world.Frame.Enemies) sum += enemy.Hp;
                    world.Frame.Dispatch(onHit, null);
                    var orbs = new AiFilter { Type = world.FindType("orb") };
                    foreach (AiFound orb in world.Query(Everywhere, found, orbs)) world.DamageEnemy(orb.Id, 0.01f);
                    instances.Fill(world, default);
                    world.SaveSnapshot(ref snapshot);
                    backup.CopyFrom(world);
                }
            }
            Play();
            long before = GC.GetAllocatedBytesForCurrentThread();
            Play();
            long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
            Check(garbage == 0 && sum > 0, $"with {garbage} bytes");
            // The counter does count.
            GC.KeepAlive(new byte[100_000]);
            Check(GC.GetAllocatedBytesForCurrentThread() > before);
        }

        public static void FailuresHaveTheLibrarysMessage()
        {
            using var world = new AiWorld();
            AiException unknown = Throws<AiException>(() => world.FindType("chärger"));
            Check(unknown.Code == AiResult.NotFound && unknown.Message.Contains("chärger"));
            AiException invalid = Throws<AiException>(() => world.Spawn("orb", new AiVec2(float.NaN, 0)));
            Check(invalid.Code == AiResult.Invalid && invalid.Message.Contains("position"));
            Check(Throws<AiException>(() => new AiWorld(default).Dispose()).Message.Contains("tick_rate"));
            Throws<ArgumentNullException>(() => world.FindType(null!));
            Throws<ArgumentException>(() => world.FindType("orb\0x"));
        }

        public static void ShortArraysAreRefused()
        {
            using var world = new AiWorld();
            var spawn = new AiSpawn { Type = world.FindType("chaser") };
            Throws<ArgumentException>(() => world.Spawn(new[] { spawn, spawn }, new AiEnemyId[1]));
            Throws<ArgumentException>(() => world.SpawnRing(spawn, 2, 50, 60, new AiEnemyId[1]));
            Throws<ArgumentException>(() => world.Teleport(new[] { world.Spawn(spawn) }, default));
            Throws<ArgumentException>(() => world.AddTerrainTiles(new AiTileGrid { Columns = 65536, Rows = 65536 }, new byte[2]));
            world.Update(0, Ship);
            Check(world.Frame.Enemies.Length == 1);
        }

        public static void AFrameThatIsOverThrows()
        {
            var world = new AiWorld();
            using var other = new AiWorld();
            byte[] snapshot = world.SaveSnapshot();
            Action[] endings =
            {
                () => world.Update(0, Ship), () => world.UpdateShips(0, default), () => world.Step(default),
                () => world.LoadSnapshot(snapshot), () => world.CopyFrom(other), world.Dispose,
            };
            foreach (Action end in endings)
            {
                AiFrame frame = world.Frame;
                world.Spawn("orb", default);
                Throws<AiException>(() => world.Update(-1, Ship));
                Check(frame.IsValid);
                end();
                Throws<InvalidOperationException>(() => _ = frame.Enemies);
            }
            world.Dispose();
            Throws<ObjectDisposedException>(() => world.StateHash());
            Throws<InvalidOperationException>(() => _ = default(AiFrame).Tick);
        }

        public static void DispatchStopsWhenAHandlerEndsTheFrame()
        {
            var world = new AiWorld();
            world.SpawnRing(new AiSpawn { Type = world.FindType("orb") }, 3, 200, 300);
            world.Update(0, Ship);
            int spawned = 0;
            world.Frame.Dispatch(null, happened => spawned += happened.Kind == AiEventKind.Spawned ? 1 : 0);
            Check(spawned == 3);
            world.Frame.Dispatch(null, _ => { spawned++; world.Dispose(); });
            Check(spawned == 4);
        }

        public static void QueriesGiveWhatFits()
        {
            using AiWorld world = ThreeInARow();
            AiMatches<AiFound> two = world.Query(Everywhere, new AiFound[2]);
            Check(two.Total == 3 && two.Items.Length == 2 && two.Items[1].Position.X == 200 && two.Items[1].Position.Y == 7);
            Check(world.QueryCircle(new AiVec2(300, 7), 1, new AiEnemyId[4]).Items[0].Slot() == 2);
            world.SetTargetable(new[] { two.Items[0].Id }, false);
            Check(world.DamageArea(Everywhere, new AiWeapon { Damage = 1 }, results: new AiVictim[8]).Items.Length == 2);
            AiPersonality traits = world.EnemyPersonality(two.Items[0].Id);
            Check(new[] { traits.Aggression, traits.Caution, traits.Agility }.All(trait => trait is > 0 and < 1));
        }

        public static void RostersAndKnobsGoBothWays()
        {
            using AiWorld world = new(), other = new();
            world.LoadRoster("# Größe\n[types.charger]\nhp = 123");
            other.LoadRoster(world.ExportRoster());
            Check(other.ListParameters("charger").Single(parameter => parameter.Name == "hp").Value == 123);
            AiTypeId charger = world.FindType("charger");
            Check(world.GetTypeInfo(charger).Name == "charger" && world.TypeHasTag(charger, world.TypeTag(charger, 0)));
            AiKnobs knobs = world.GetKnobs();
            knobs.HpScale = 2;
            world.SetKnobs(knobs);
            Check(world.GetEnemy(world.Spawn("charger", default)).Hp == 246);
            Check(typeof(AiWorld).Assembly.GetName().Version.ToString(3) == AiLibrary.Version.Split('-')[0]);
        }

        public static void InstancesSplitIntoBatches()
        {
            using AiWorld world = ThreeInARow();
            world.SetTints(new[] { world.Frame.Enemies[2].Id }, new[] { new AiTint { Green = 255, Alpha = 255 } });
            world.Update(0, Ship);
            var request = new AiInstanceRequest { Layout = AiInstanceLayout.MatrixXZ, Flags = AiInstanceFlags.Color | AiInstanceFlags.Custom };
            var instances = new AiInstanceBuffer();
            instances.Fill(world, request);
            Check(instances.Count == 3 && instances.Floats.Length == 3 * AiLibrary.InstanceStride(request));
            float[] matrices = new float[32], colors = new float[8], custom = new float[8];
            Check(instances.Split(0, matrices, colors, custom) == 2 && matrices[16 + 12] == 200 && matrices[16 + 14] == 7);
            Check(instances.Split(2, matrices, colors, custom) == 1 && matrices[12] == 300);
            Check(colors[0] == 0 && colors[1] == 1 && custom[3] == (uint)world.FindType("chaser"));
            Check(instances.Split(3, matrices, colors, custom) == 0);
        }

        public static void AWorldThatItsCallbackCapturesIsCollected()
        {
            // Mono scans stacks conservatively, so the world is made on a thread that then ends.
            WeakReference? world = null;
            var thread = new System.Threading.Thread(() => world = Abandon());
            thread.Start();
            thread.Join();
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Check(!world!.IsAlive);
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static WeakReference Abandon()
        {
            var world = new AiWorld();
            world.RegisterBehavior(new AiBehavior("captor") { Movement = _ => GC.KeepAlive(world) });
            return new WeakReference(world);
        }

        private static AiWorld ThreeInARow()
        {
            var world = new AiWorld();
            for (int i = 1; i <= 3; i++) world.Spawn("chaser", new System.Numerics.Vector2(100 * i, 7));
            world.Update(0, Ship);
            return world;
        }

        private static AiWorld GoldenFight()
        {
            AiWorldConfig config = AiLibrary.DefaultConfig();
            config.Seed = 7;
            var world = new AiWorld(config);
            for (int i = 0; i < 120; i++) world.Spawn(Types[i % 8], new AiVec2(100 + i % 12 * 30, -135 + i / 12 * 30));
            for (int tick = 0; tick < 600; tick++)
            {
                world.Step(new[] { new AiShip { Position = new(0, tick - 300), Velocity = new(0, 60), Radius = 12 } });
                if (tick % 60 == 30) world.DamageEnemy(world.Frame.Enemies[0].Id, 10000);
            }
            return world;
        }
    }
}
