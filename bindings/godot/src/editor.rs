//! Makes roster files known to the editor before it first scans a project.
//!
//! Godot finds a script's resource loader only after that scan, by when it has cached each `.toml`
//! as plain text, which it leaves out of exports.

use godot::classes::{EditorPlugin, IEditorPlugin, ResourceLoader};
use godot::prelude::*;

const LOADER: &str = "res://addons/enemy_ai/resources/enemy_roster_loader.gd";

#[derive(GodotClass)]
#[class(base = EditorPlugin, init, tool, internal)]
struct EnemyEditorPlugin {
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for EnemyEditorPlugin {
    fn enter_tree(&mut self) {
        let mut loaders = ResourceLoader::singleton();
        let is_known = loaders.get_recognized_extensions_for_type("Resource").contains("toml");
        if !is_known && let Some(mut script) = loaders.load(LOADER) {
            // Godot takes it away again with the other loaders that are scripts.
            loaders.call("add_resource_format_loader", &[script.call("new", &[])]);
        }
    }
}
