//! The records of instance buffers and debug lines.

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::TypeId;

/// Which of a frame's arrays to draw: one of `AI_DRAW_`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct InstanceSubject(pub u32);

impl InstanceSubject {
    /// Its enemies.
    pub const ENEMIES: InstanceSubject = InstanceSubject(0);
    /// Its bullets.
    pub const BULLETS: InstanceSubject = InstanceSubject(1);
    /// Its forecasts, each as the rectangle that just holds its shape.
    pub const FORECASTS: InstanceSubject = InstanceSubject(2);
}

/// How an instance's transform is stored: one of `AI_LAYOUT_`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct InstanceLayout(pub u32);

impl InstanceLayout {
    /// 8 floats, for Godot's MultiMesh in 2D.
    pub const GODOT_2D: InstanceLayout = InstanceLayout(0);
    /// 12 floats, for Godot's MultiMesh in 3D, on the XZ plane.
    pub const GODOT_3D: InstanceLayout = InstanceLayout(1);
    /// A 4x4 matrix on the XY plane, with the translation in floats 12 to 14.
    pub const MATRIX_XY: InstanceLayout = InstanceLayout(2);
    /// The same on the XZ plane.
    pub const MATRIX_XZ: InstanceLayout = InstanceLayout(3);
}

/// Options of an instance buffer: any of `AI_INSTANCE_`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct InstanceFlags(u32);

bitflags! {
    impl InstanceFlags: u32 {
        /// Four floats of color follow the transform: an enemy's tint, or white.
        const COLOR = 1;
        /// Four floats of custom data come last, as docs/drawing.md lists them.
        const CUSTOM = 2;
        /// Enemies and bullets do not rotate; those that face toward -x are mirrored.
        const UPRIGHT = 4;
        /// An enemy's or bullet's width is `scale` units, whatever its radius.
        const FIXED_SIZE = 8;
        /// In order of rising y, and of id where that is the same.
        const Y_SORT = 16;
        /// Y_SORT goes by falling y, for hosts whose y points up the screen.
        const Y_UP = 32;
        /// In order of type first, so that one call fills the meshes of all types.
        const GROUP_BY_TYPE = 64;
        /// Each enemy's animation time has an offset of its own, so that a wave is not in step.
        const STAGGER = 128;
    }
}

/// What to write to an instance buffer. All zero gives every enemy's transform for Godot in 2D.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct InstanceRequest {
    /// What to draw.
    pub subject: InstanceSubject,
    /// How transforms are stored.
    pub layout: InstanceLayout,
    /// Its options.
    pub flags: InstanceFlags,
    /// Only those of this type; 0 means all.
    pub type_id: TypeId,
    /// Only those that reach into this rectangle, or whose position is in it.
    pub view: ViewRect,
    /// Factor on the size of enemies and bullets; with 1, a mesh 1 wide covers the body. 0 means 1.
    pub scale: f32,
    /// The coordinate off the plane in 3D layouts, in units.
    pub elevation: f32,
    /// The seconds after which animation time wraps to zero, 0.001 to 600; 0 means 4.
    pub animation_period: f32,
    /// The seconds in which a hurt flash fades, 0.001 to 600; 0 means 0.1.
    pub flash_time: f32,
    /// Leave zero.
    #[doc(hidden)]
    pub reserved: [u32; 4],
}

/// The part of the world that the camera shows. All zero means everywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct ViewRect {
    /// The corner with the least x and y, in units.
    pub low: Vec2,
    /// The opposite corner, in units.
    pub high: Vec2,
}

/// A run of instances of one type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct InstanceGroup {
    /// Their type.
    pub type_id: TypeId,
    /// The index of the first.
    pub first: u32,
    /// How many there are.
    pub count: u32,
    /// Zero.
    #[doc(hidden)]
    pub reserved: [u32; 1],
}

/// Where instances go. Each slice takes as many as fit, and only `floats` is needed.
#[derive(Debug, Default)]
pub struct InstanceBuffers<'a> {
    /// The instances, each [`InstanceRequest::stride`] floats.
    pub floats: &'a mut [f32],
    /// The id of each instance's enemy, bullet or forecast.
    pub ids: &'a mut [u64],
    /// With [`InstanceFlags::GROUP_BY_TYPE`], where each type's instances are.
    pub groups: &'a mut [InstanceGroup],
    /// Makes users write `..`, which `non_exhaustive` would forbid.
    #[doc(hidden)]
    pub reserved: (),
}

impl<'a> From<&'a mut [f32]> for InstanceBuffers<'a> {
    fn from(floats: &'a mut [f32]) -> Self {
        Self { floats, ..Self::default() }
    }
}

/// What a call wrote to an instance buffer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct InstanceCounts {
    /// The instances in the buffer.
    pub written: u32,
    /// Those that passed the filters, which is more if the buffer was too short.
    pub found: u32,
    /// The types among those written, if they were grouped; otherwise 0.
    pub groups: u32,
    /// Floats per instance.
    pub stride: u32,
    /// Zero.
    #[doc(hidden)]
    pub reserved: [u32; 4],
}

/// A color for drawing an enemy. Enemies start white, with all four at 255.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Tint {
    /// 0 to 255.
    pub red: u8,
    /// 0 to 255.
    pub green: u8,
    /// 0 to 255.
    pub blue: u8,
    /// 0 to 255.
    pub alpha: u8,
}

/// What debug lines show: any of `AI_DEBUG_`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct DebugLayers(u32);

bitflags! {
    impl DebugLayers: u32 {
        /// The outline of terrain that stops shots.
        const TERRAIN = 1;
        /// The outline of low terrain.
        const LOW_TERRAIN = 2;
        /// Racers' lanes.
        const LANES = 4;
        /// Each enemy's body, and a spoke along its facing.
        const BODIES = 8;
        /// The circles at which each enemy's attacks can start.
        const ATTACK_RANGES = 16;
        /// The circle within which each enemy is smart, where it has a limit.
        const SMART_RANGES = 32;
        /// Under navigation, a stroke along the way from each cell with no clear line to a ship.
        const FLOW = 64;
    }
}

/// A line of a debug overlay. An array of them is an array of pairs of points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct DebugLine {
    /// One end, in units.
    pub start: Vec2,
    /// The other end, in units.
    pub end: Vec2,
}
