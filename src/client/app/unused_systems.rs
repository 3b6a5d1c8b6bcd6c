//! Switching off the engine's systems for what this game never shows.
//!
//! Bevy's plugins for sprites and the interface bring 3D, meshes and tile maps with them. Those
//! systems find nothing to do, but on a phone even looking takes time. `docs/architecture.md`
//! says how to get those features back.

use std::any::TypeId;

use bevy::{
    asset::{LoadedFolder, LoadedUntypedAsset},
    camera::visibility,
    core_pipeline::tonemapping,
    ecs::schedule::SystemWithAccess,
    mesh::{self, skinning::SkinnedMeshInverseBindposes},
    picking::{backend::ray::RayMap, hover},
    prelude::*,
    render::{
        RenderApp,
        camera::{self, DirtySpecializationSystems},
        storage::ShaderBuffer,
        view,
    },
    sprite::{self, SpriteSystems},
    sprite_render::{self, Material2d, SpriteMaterial, TilemapChunkMaterial},
    ui::{self, widget},
    ui_render::RenderUiSystems,
};

/// Must be added after all of the engine's plugins.
pub(super) fn plugin(app: &mut App) {
    #[cfg(debug_assertions)]
    app.add_observer(refuse_unused_features);

    let unused = [
        systems_for_3d(),
        systems_for_meshes(),
        systems_for_material::<ColorMaterial>(),
        systems_for_material::<SpriteMaterial>(),
        systems_for_material::<TilemapChunkMaterial>(),
        systems_for_assets(),
        systems_for_text_and_widgets(),
    ]
    .concat();
    switch_off(app.world_mut(), &unused);
    app.configure_sets(PostUpdate, SpriteSystems::ComputeSlices.run_if(never));

    // The tests have no renderer.
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        switch_off(render_app.world_mut(), &unused);
        render_app.configure_sets(
            ExtractSchedule,
            (
                DirtySpecializationSystems::Clear,
                DirtySpecializationSystems::CheckForChanges,
                DirtySpecializationSystems::CheckForRemovals,
                RenderUiSystems::ExtractGradient,
                RenderUiSystems::ExtractTextBackgrounds,
                RenderUiSystems::ExtractTextShadows,
                RenderUiSystems::ExtractTextureSlice,
                RenderUiSystems::ExtractViewportNodes,
            )
                .run_if(never),
        );
    }
}

fn never() -> bool {
    false
}

fn systems_for_3d() -> Vec<TypeId> {
    vec![
        RayMap::repopulate.system_type_id(),
        // It would need the rest of `CorePipelinePlugin`.
        tonemapping::init_tonemapping_pipeline.system_type_id(),
        view::extract_visibility_ranges.system_type_id(),
        visibility::check_visibility_gpu_culling.system_type_id(),
        visibility::check_visibility_ranges.system_type_id(),
    ]
}

fn systems_for_meshes() -> Vec<TypeId> {
    vec![
        camera::expire_specializations_for_views.system_type_id(),
        camera::expire_wireframe_specializations_for_views.system_type_id(),
        mesh::mark_3d_meshes_as_changed_if_their_assets_changed.system_type_id(),
        sprite_render::extract_mesh2d.system_type_id(),
        visibility::calculate_bounds.system_type_id(),
    ]
}

fn systems_for_material<M: Material2d>() -> Vec<TypeId> {
    vec![
        Assets::<M>::track_assets.system_type_id(),
        sprite_render::check_entities_needing_specialization::<M>.system_type_id(),
        sprite_render::extract_mesh_materials_2d::<M>.system_type_id(),
    ]
}

/// These would free an asset once its last handle is dropped.
fn systems_for_assets() -> Vec<TypeId> {
    vec![
        Assets::<()>::track_assets.system_type_id(),
        Assets::<LoadedFolder>::track_assets.system_type_id(),
        Assets::<LoadedUntypedAsset>::track_assets.system_type_id(),
        Assets::<Mesh>::track_assets.system_type_id(),
        Assets::<Pitch>::track_assets.system_type_id(),
        Assets::<ShaderBuffer>::track_assets.system_type_id(),
        Assets::<SkinnedMeshInverseBindposes>::track_assets.system_type_id(),
        Assets::<TextureAtlasLayout>::track_assets.system_type_id(),
    ]
}

fn systems_for_text_and_widgets() -> Vec<TypeId> {
    vec![
        sprite::calculate_bounds_text2d.system_type_id(),
        sprite::update_text2d_layout.system_type_id(),
        sprite_render::extract_text2d_sprite.system_type_id(),
        widget::update_viewport_render_target_size.system_type_id(),
        widget::viewport_picking.system_type_id(),
        // Our widgets go by `Hovered` and `Pressed`, and not by what these keep up to date.
        hover::update_interactions.system_type_id(),
        hover::update_is_directly_hovered.system_type_id(),
        ui::ui_focus_system.system_type_id(),
    ]
}

/// Puts a system that does nothing in the place of each unused one, before any has run.
///
/// `Schedule::remove_systems_in_set` would build the whole schedule again for each of them.
fn switch_off(world: &mut World, unused: &[TypeId]) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        let systems = &mut schedule.graph_mut().systems;
        let keys: Vec<_> = systems.iter().map(|(key, ..)| key).collect();
        for key in keys {
            if let Some(system) = systems.get_mut(key)
                && unused.contains(&system.system_type())
            {
                *system = SystemWithAccess::new(Box::new(IntoSystem::into_system(|| {})));
            }
        }
    }
}

/// Panics if an entity needs what is switched off, and so would not show.
#[cfg(debug_assertions)]
fn refuse_unused_features(
    _added: On<
        Add,
        (
            Camera3d,
            Mesh2d,
            Text2d,
            BackgroundGradient,
            BorderGradient,
            TextBackgroundColor,
            TextShadow,
            Underline,
            Strikethrough,
            ViewportNode,
            Interaction,
            view::screenshot::Screenshot,
        ),
    >,
) {
    panic!(
        "the systems for this component do not run: see `app/unused_systems.rs` and `app/rendering.rs`"
    );
}
