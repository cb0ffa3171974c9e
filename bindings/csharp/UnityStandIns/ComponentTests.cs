using System;
using System.Linq;
using System.Reflection;
using Unity.Jobs;
using UnityEngine;
using static EnemyAi.Tests.Program;

namespace EnemyAi.Tests
{
    /// <summary>The components' own logic, on the real library.</summary>
    internal static class ComponentTests
    {
        private static void Send(Component component, string message) =>
            component.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(component, null);

        private static EnemyAiWorld Fight(AiPlane plane = AiPlane.XY)
        {
            var fight = new GameObject("Fight").AddComponent<EnemyAiWorld>();
            fight.plane = plane;
            fight.ships.Add(new EnemyAiShip { body = new Transform() });
            return fight;
        }

        public static void AChargerHitsAShipOnTheGround()
        {
            EnemyAiWorld fight = Fight(AiPlane.XZ);
            fight.ships.Insert(0, new EnemyAiShip());
            fight.ships[1].body!.position = new Vector3(30, 99, -20);
            AiEnemyId charger = fight.World.Spawn("charger", new Vector2(32, -20));
            var (hit, warned) = (default(AiHit), false);
            fight.ShipHit += given => hit = given;
            fight.EnemyEvent += happened => warned |= happened.Phase == AiPhase.Windup;
            for (int frame = 0; frame < 600 && hit.Damage == 0; frame++) Send(fight, "Update");
            Check(warned && hit.Source == charger && hit.Ship == 1 && hit.Damage == 50);
        }

        public static void TimeIsScaledOrManual()
        {
            EnemyAiWorld fight = Fight();
            fight.timeScale = 0.5f;
            for (int frame = 0; frame < 60; frame++) Send(fight, "Update");
            ulong ticks = fight.World.Frame.Tick;
            Check(ticks is 30 or 31);
            fight.manual = true;
            Send(fight, "Update");
            fight.Step();
            Check(fight.World.Frame.Tick == ticks + 1);
        }

        public static void ATeleportedShipDoesNotStopTheFight()
        {
            EnemyAiWorld fight = Fight();
            fight.Step();
            fight.ships[0].body!.position = new Vector3(5000, 0, 0);
            fight.Step();
            Check(fight.World.Frame.Tick == 2);
        }

        public static void AnUpdateWaitsForJobsAndEndsTheirArrays()
        {
            EnemyAiWorld fight = Fight();
            AiEnemyId id = fight.World.Spawn("chaser", new Vector2(3, 0));
            fight.Step();
            var (enemies, seen) = (fight.Enemies, 0ul);
            Check(enemies.Length == 1 && enemies[0].Id == id && !enemies.Safety.IsReleased);
            fight.AddReader(new JobHandle { Work = () => seen += fight.World.Frame.Tick });
            fight.Step();
            fight.Step();
            Check(seen == 1 && enemies.Safety.IsReleased && !fight.Enemies.Safety.IsReleased);
        }

        public static void AWorldEndsWithItsScriptsOrItsComponent()
        {
            EnemyAiWorld fight = Fight();
            fight.roster = new TextAsset { text = "[types.mine]\nextends = 'chaser'" };
            AiWorld first = fight.World;
            UnityEditor.AssemblyReloadEvents.Reload();
            AiWorld second = fight.World;
            Check(first.IsDisposed && second.FindType("mine") != AiTypeId.None);
            Send(fight, "OnDestroy");
            Check(second.IsDisposed);
            Throws<ObjectDisposedException>(fight.Step);
        }

        public static void CollidersAreTerrainWhileEnabled()
        {
            EnemyAiWorld fight = Fight();
            var level = new GameObject("Level");
            void Add(PhysicsShapeType2D kind, float radius, float y, params Vector2[] corners)
            {
                Collider2D part = level.AddComponent<Collider2D>();
                (part.Shape.shapeType, part.Shape.radius, part.Corners, part.Pose.Origin.y) = (kind, radius, corners, y);
                part.isTrigger = y < 0;
            }
            Add(PhysicsShapeType2D.Circle, 0.5f, 0, new Vector2(2, 0));
            Add(PhysicsShapeType2D.Capsule, 0.25f, 10, new(2, -1), new(2, 1));
            Add(PhysicsShapeType2D.Polygon, 0, 20, new(1, 1), new(3, 1), new(3, -1), new(1, -1));
            Add(PhysicsShapeType2D.Edges, 0, 30, new(3, -1), new(3, 1));
            Add(PhysicsShapeType2D.Circle, 0.5f, -10, new Vector2(2, 0));
            bool Stops(float y, float x) => Math.Abs(fight.World.Raycast(new(0, y), new(4, y)).Position.X - x) < 0.01;

            EnemyAiTerrain terrain = level.AddComponent<EnemyAiTerrain>();
            terrain.world = fight;
            for (int life = 0; life < 2; life++)
            {
                fight.Restart();
                Send(terrain, "LateUpdate");
                Check(Stops(0, 1.5f) && Stops(10, 1.75f) && Stops(20, 1) && Stops(30, 3) && Stops(-10, 4));
            }
            Send(fight, "OnDrawGizmos");
            Check(Gizmos.Starts.Any(start => Math.Abs(start.y - 30) < 1.1));
            Send(terrain, "OnDisable");
            Check(Stops(0, 4) && Stops(20, 4));
        }

        public static void EveryEnemyIsDrawnOnceInBatches()
        {
            EnemyAiWorld fight = Fight(AiPlane.XZ);
            for (int i = 0; i < 1100; i++) fight.World.Spawn("turret", new Vector2(i, 7));
            fight.World.Spawn("chaser", new Vector2(-5, 0));
            fight.Advance(0);
            EnemyAiRenderer renderer = fight.gameObject.AddComponent<EnemyAiRenderer>();
            (renderer.world, renderer.type, renderer.elevation) = (fight, "turret", 2);
            Send(renderer, "LateUpdate");
            Check(string.Join(" ", Graphics.Batches.Select(batch => batch.Length)) == "511 511 78");
            Vector4[] places = Graphics.Batches.SelectMany(batch => batch).Select(matrix => matrix.Origin).ToArray();
            Check(places.Select(place => (int)Math.Round(place.x)).OrderBy(x => x).SequenceEqual(Enumerable.Range(0, 1100)));
            Check(places.All(place => place.y == 2 && Math.Abs(place.z - 7) < 0.1));

            SystemInfo.supportsInstancing = false;
            Send(renderer, "LateUpdate");
            Check(Graphics.Batches.Count == 3);
        }
    }
}
