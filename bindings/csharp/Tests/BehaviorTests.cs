using System;
using System.Collections.Generic;
using System.Linq;
using static EnemyAi.Tests.Program;

namespace EnemyAi.Tests
{
    internal static class BehaviorTests
    {
        private static readonly AiShip[] Ships = { Ship };

        public static void ABehaviorSteersByItsParametersAndMemory()
        {
            using var world = new AiWorld();
            AiEnemyId id = AddDrifter(world);
            for (int tick = 0; tick < 90; tick++) world.Step(Ships);
            Check(Math.Abs(world.GetEnemy(id).Position.Y - 120) < 2.5f);
            Check(world.ListParameters("own").Single(parameter => parameter.Name == "drift").Meaning == "How fast.");
        }

        public static void APointInMemoryMovesWithTheOrigin()
        {
            using var world = new AiWorld();
            AiVec2 seen = default;
            Add(world, new AiBehavior("own")
            {
                MemoryPoints = 1,
                OnSpawn = context => context.Memory<AiVec2>(0) = new(100, 50),
                Movement = context => seen = context.Memory<AiVec2>(0),
            });
            world.Step(Ships);
            world.ShiftOrigin(new(64, -32));
            world.Step(Ships);
            Check(seen.X == 36 && seen.Y == 82, seen.ToString());
        }

        /// <summary>These two are not generated, so a new field in C could be missed.</summary>
        public static void ABehaviorAndAFrameHaveEachFieldOfC()
        {
            foreach (Type type in new[] { typeof(AiBehavior), typeof(AiFrame) })
            {
                string[] names = type.GetProperties().Select(property => property.Name.ToUpperInvariant()).ToArray();
                string[] fields = Layout.Where(row => row[0] == "field" && row[1] == type.Name).Select(row => row[2]).ToArray();
                Check(fields.Length > 0);
                foreach (string field in fields.Where(field => field is not ("size" or "user" or "reserved")))
                    Check(field.EndsWith("_count", StringComparison.Ordinal) || names.Contains(field.Replace("_", "").ToUpperInvariant()), field);
            }
        }

        public static void EachCallbackIsCalledForItsOwnCause()
        {
            using var world = new AiWorld();
            var calls = new List<string>();
            AiEnemyId id = Add(world, new AiBehavior("own")
            {
                Combat = _ => calls.Add("combat"),
                Movement = _ => calls.Add("movement"),
                OnSpawn = _ => calls.Add("spawn"),
                OnDamage = context => calls.Add($"damage {context.Value}"),
                OnStun = context => calls.Add($"stun {context.Value}"),
                OnDeath = context => context.Spawn(new[] { new AiSpawn { Type = context.FindType("orb") } }),
            });
            foreach (Action act in new Action[] { () => { }, () => { world.DamageEnemy(id, 1); world.StunEnemy(id, 2); }, () => world.DamageEnemy(id, 1e6f) })
            {
                act();
                world.Step(Ships);
            }
            Check(string.Join(", ", calls) == "spawn, combat, movement, damage 1, stun 2", string.Join(", ", calls));
            Check(world.Frame.Enemies[0].Type == world.FindType("orb"));
        }

        public static void TheFirstExceptionComesOutOfTheFinishedUpdate()
        {
            using AiWorld world = new(), inner = new();
            int calls = 0, innerUpdates = 0;
            Add(world, new AiBehavior("own")
            {
                Movement = _ =>
                {
                    inner.Step(Ships);
                    innerUpdates++;
                    if (++calls <= 2) throw new FormatException($"call {calls}");
                },
            });
            Check(Throws<FormatException>(() => world.Update(0.11f, Ship)).Message == "call 1");
            Check(calls >= 6 && world.Frame.Tick == (ulong)calls && innerUpdates == calls);
            world.Step(Ships);
        }

        public static void MisuseInACallbackThrows()
        {
            using var world = new AiWorld();
            AiCallback misuse = _ => world.Spawn(default(AiSpawn));
            Add(world, new AiBehavior("own") { Movement = context => misuse(context) });
            Check(Throws<AiException>(() => world.Step(Ships)).Code == AiResult.Busy);
            misuse = context => context.Memory<int>(1) = 1;
            Throws<ArgumentOutOfRangeException>(() => world.Step(Ships));
            misuse = context => context.Memory<AiShip>(0) = default;
            Throws<InvalidOperationException>(() => world.Step(Ships));
            misuse = _ => world.Dispose();
            world.Step(Ships);
            Throws<ObjectDisposedException>(() => world.Step(Ships));
        }

        public static void ACopyKeepsBehaviorsAlive()
        {
            using var copy = new AiWorld();
            var thread = new System.Threading.Thread(() =>
            {
                using var original = new AiWorld();
                AddDrifter(original);
                copy.CopyFrom(original);
            });
            thread.Start();
            thread.Join();
            GC.Collect();
            GC.WaitForPendingFinalizers();
            copy.Step(Ships);
            Check(copy.Frame.Enemies[0].Velocity.Y == 120);
        }

        /// <summary>Spawns an enemy that drifts at 120 pixels a second for 60 ticks, and then stops.</summary>
        internal static AiEnemyId AddDrifter(AiWorld world) => Add(world, new AiBehavior("own")
        {
            Lacks = AiCapabilities.SharedAttack,
            Parameters = { new("unused", 1), new("drift", 120, "px/s") { Meaning = "How fast." } },
            Movement = context =>
            {
                float speed = ++context.Memory<int>(0) <= 60 ? context.Parameters(0)[1] : 0;
                context.Steer(0, new AiSteering { Kind = AiSteerKind.Cruise, Vector = new(0, speed) });
            },
        });

        private static AiEnemyId Add(AiWorld world, AiBehavior behavior)
        {
            world.RegisterBehavior(behavior);
            world.LoadRoster("[types.own]\nbehavior = 'own'");
            return world.Spawn("own", new AiVec2(300, 0));
        }
    }
}
