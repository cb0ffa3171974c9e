#nullable enable
using System;
using System.Collections.Generic;
using Unity.Collections;
using Unity.Jobs;
using UnityEngine;

namespace EnemyAi
{
    /// <summary>The plane that a fight is on.</summary>
    public enum AiPlane
    {
        /// <summary>For 2D games.</summary>
        XY,
        /// <summary>The ground of a 3D game.</summary>
        XZ,
    }

    /// <summary>A player that enemies hunt.</summary>
    [Serializable]
    public sealed class EnemyAiShip
    {
        /// <summary>Where it is. While this is missing, the ship is hidden.</summary>
        public Transform? body;
        /// <summary>In Unity's units.</summary>
        public float radius = 0.12f;
        /// <summary>How enemies treat it.</summary>
        public AiShipFlags flags;

        [NonSerialized]
        internal Vector2? lastPosition;
    }

    /// <summary>Owns a fight, and updates it each frame before other scripts run.</summary>
    [DefaultExecutionOrder(-100)]
    [AddComponentMenu("Enemy AI/World")]
    public sealed class EnemyAiWorld : MonoBehaviour
    {
        // In pixels per second. A ship that moves faster was put there, and enemies should not lead it.
        private const float TeleportSpeed = 20_000;

        /// <summary>The same seed and calls give the same fight. Read when the world is made.</summary>
        public long seed;
        /// <summary>Unity's units in one of the roster's pixels. Read when the world is made.</summary>
        public float unitsPerPixel = 0.01f;
        /// <summary>Ticks per second. Read when the world is made.</summary>
        [Range(30, 240)]
        public int tickRate = 60;
        /// <summary>Enemy types of your own. Read when the world is made.</summary>
        public TextAsset? roster;
        /// <summary>The plane that the fight is on.</summary>
        public AiPlane plane;
        /// <summary>Factor on <c>Time.deltaTime</c>.</summary>
        [Min(0)]
        public float timeScale = 1;
        /// <summary>Time passes only when you call <see cref="Advance"/> or <see cref="Step"/>.</summary>
        public bool manual;
        /// <summary>The players. A hit names one by its index here.</summary>
        public List<EnemyAiShip> ships = new();
        /// <summary>What the Scene view shows while playing.</summary>
        public AiDebugLayers gizmos = AiDebugLayers.Terrain | AiDebugLayers.LowTerrain | AiDebugLayers.Lanes;

        private readonly FrameViews views = new();
        private AiWorld? world;
        private AiShip[] shipStates = Array.Empty<AiShip>();
        private AiDebugLine[] lines = Array.Empty<AiDebugLine>();
        private bool destroyed;

        /// <summary>A ship was hit. Apply the damage yourself.</summary>
        public event Action<AiHit>? ShipHit;

        /// <summary>Something to play a sound or an effect for, such as a death.</summary>
        public event Action<AiEvent>? EnemyEvent;

        /// <summary>The whole API. It is made on first use.</summary>
        public AiWorld World => world ??= Create();

        /// <summary>The frame's enemies, read-only and with no copy. Pass jobs that use them to <see cref="AddReader"/>.</summary>
        public NativeArray<AiEnemy> Enemies => views.Of(World.Frame.Enemies);

        /// <summary>Likewise, its forecasts.</summary>
        public NativeArray<AiForecast> Forecasts => views.Of(World.Frame.Forecasts);

        /// <summary>Likewise, its bullets.</summary>
        public NativeArray<AiBullet> Bullets => views.Of(World.Frame.Bullets);

        /// <summary>Makes the next update wait for a job that reads the frame.</summary>
        public void AddReader(JobHandle job) => views.AddReader(job);

        /// <summary>Waits for those jobs and ends the arrays. Call it before you update, load or copy into <see cref="World"/> yourself.</summary>
        public void ReleaseFrame() => views.Release();

        /// <summary>A point of the scene, on the fight's plane.</summary>
        public Vector2 ToPlane(Vector3 point) => new(point.x, plane == AiPlane.XY ? point.y : point.z);

        /// <summary>A point of the fight, in the scene.</summary>
        public Vector3 ToScene(Vector2 point) => plane == AiPlane.XY ? new(point.x, point.y, 0) : new(point.x, 0, point.y);

        /// <summary>Lets time pass, and raises the events.</summary>
        public void Advance(float seconds)
        {
            ReleaseFrame();
            World.UpdateShips(seconds, ReadShips(seconds));
            World.Frame.Dispatch(ShipHit, EnemyEvent);
        }

        /// <summary>Runs exactly one tick, for lockstep, and raises the events.</summary>
        public void Step()
        {
            ReleaseFrame();
            World.Step(ReadShips(1f / tickRate));
            World.Frame.Dispatch(ShipHit, EnemyEvent);
        }

        /// <summary>Frees the world. The next use makes an empty one.</summary>
        public void Restart()
        {
            ReleaseFrame();
            world?.Dispose();
            world = null;
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= Restart;
#endif
        }

        private AiWorld Create()
        {
            if (destroyed) throw new ObjectDisposedException(nameof(EnemyAiWorld));
            AiWorldConfig config = AiLibrary.DefaultConfig();
            (config.Seed, config.UnitsPerPixel, config.TickRate) = (unchecked((ulong)seed), unitsPerPixel, (uint)tickRate);
            var made = new AiWorld(config);
            try
            {
                if (roster != null) made.LoadRoster(roster.text);
            }
            catch
            {
                made.Dispose();
                throw;
            }
#if UNITY_EDITOR
            // The editor never unloads the library, so a world would outlive its scripts.
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += Restart;
#endif
            return made;
        }

        private AiShip[] ReadShips(float seconds)
        {
            if (shipStates.Length != ships.Count) shipStates = new AiShip[ships.Count];
            for (int i = 0; i < ships.Count; i++)
            {
                EnemyAiShip ship = ships[i];
                ref AiShip state = ref shipStates[i];
                if (ship.body == null)
                {
                    (state, ship.lastPosition) = (new AiShip { Flags = AiShipFlags.Hidden }, null);
                    continue;
                }
                Vector2 position = ToPlane(ship.body.position);
                if (seconds > 0) state.Velocity = Velocity(position - (ship.lastPosition ?? position), seconds);
                (state.Position, state.Radius, state.Flags, ship.lastPosition) = (position, ship.radius, ship.flags, position);
            }
            return shipStates;
        }

        private Vector2 Velocity(Vector2 moved, float seconds)
        {
            Vector2 velocity = moved / seconds;
            bool teleported = Math.Max(Math.Abs(velocity.x), Math.Abs(velocity.y)) > TeleportSpeed * unitsPerPixel;
            return teleported ? default : velocity;
        }

        private void Update()
        {
            if (!manual) Advance(Time.deltaTime * timeScale);
        }

        private void OnDestroy()
        {
            destroyed = true;
            Restart();
        }

        private void OnDrawGizmos()
        {
            if (world == null) return;
            int count = world.WriteDebugLines(gizmos, lines).Total;
            if (count > lines.Length) world.WriteDebugLines(gizmos, lines = new AiDebugLine[2 * count]);
            Gizmos.color = Color.cyan;
            for (int i = 0; i < count; i++) Gizmos.DrawLine(ToScene(lines[i].Start), ToScene(lines[i].End));
        }
    }
}
