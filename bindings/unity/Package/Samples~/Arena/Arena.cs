#nullable enable
using UnityEngine;

namespace EnemyAi.Samples
{
    /// <summary>Add this to an empty object in an empty scene. The ship follows the mouse, and its aura hurts.</summary>
    public sealed class Arena : MonoBehaviour
    {
        private static readonly string[] Types = { "chaser", "charger", "orb", "shooter", "mortar" };

        private EnemyAiWorld fight = null!;
        private Transform ship = null!;
        private Camera view = null!;
        private Vector2 goal;
        private float hp = 100, xp, untilWave;
        private int wave;

        private void Start()
        {
            view = Camera.main != null ? Camera.main : new GameObject("Camera").AddComponent<Camera>();
            (view.orthographic, view.orthographicSize) = (true, 4);
            (view.clearFlags, view.backgroundColor) = (CameraClearFlags.SolidColor, Color.black);
            view.transform.position = new Vector3(0, 0, -10);

            ship = new GameObject("Ship").transform;
            fight = gameObject.AddComponent<EnemyAiWorld>();
            fight.ships.Add(new EnemyAiShip { body = ship });
            fight.ShipHit += hit => hp -= hit.Damage;
            fight.EnemyEvent += happened => xp += happened.Kind == AiEventKind.Died ? happened.Value : 0;

            Draw(AiInstanceSubject.Forecasts, Color.red);
            Draw(AiInstanceSubject.Enemies, Color.cyan);
            Draw(AiInstanceSubject.Bullets, Color.yellow);
        }

        private void Draw(AiInstanceSubject subject, Color color)
        {
            var layer = gameObject.AddComponent<EnemyAiRenderer>();
            (layer.world, layer.subject, layer.color) = (fight, subject, color);
        }

        private void Update()
        {
            if (hp <= 0)
            {
                fight.Restart();
                (hp, xp, wave) = (100, 0, 0);
            }
            Vector2 position = Vector2.MoveTowards(ship.position, goal, 2.5f * Time.deltaTime);
            ship.position = position;

            var aura = new AiShape { Kind = AiShapeKind.Circle, Start = position, Radius = 0.8f };
            fight.World.DamageArea(aura, new AiWeapon { Damage = 30 * Time.deltaTime });

            untilWave -= Time.deltaTime;
            if (untilWave > 0) return;
            untilWave = 3;
            var spawn = new AiSpawn { Type = fight.World.FindType(Types[wave++ % Types.Length]), Position = position };
            fight.World.SpawnRing(spawn, 6, 5, 6);
        }

        // This reads the mouse without depending on either input system.
        private void OnGUI()
        {
            Vector2 mouse = Event.current.mousePosition;
            goal = view.ScreenToWorldPoint(new Vector3(mouse.x, Screen.height - mouse.y, 0));
            Vector3 spot = view.WorldToScreenPoint(ship.position);
            GUI.DrawTexture(new Rect(spot.x - 8, Screen.height - spot.y - 8, 16, 16), Texture2D.whiteTexture);
            GUI.Label(new Rect(10, 10, 300, 24), $"{hp:0} HP, {xp:0} XP");
        }
    }
}
