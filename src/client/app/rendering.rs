//! The steps that turn a frame's sprites and interface into a picture, in place of Bevy's `Render`.
//!
//! Most games should keep Bevy's. It is ready for 3D, meshes and effects, which takes 80 systems
//! and an extra copy of the whole picture. That is too slow for a phone's browser, so this runs
//! only Bevy's systems for sprites and the interface, and draws straight into the window.

use bevy::{
    core_pipeline::core_2d::{CORE_2D_DEPTH_FORMAT, Transparent2d},
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    render::{
        RenderApp, RenderScheduleOrder,
        camera::sort_cameras,
        render_asset::prepare_assets,
        render_phase::{
            SortedPhaseItem, TrackedRenderPass, ViewSortedRenderPhases, sort_phase_system,
        },
        render_resource::{
            CommandEncoder, LoadOp, Operations, PipelineCache, RenderPassColorAttachment,
            RenderPassDepthStencilAttachment, RenderPassDescriptor, StoreOp, Texture,
            TextureDescriptor, TextureDimension, TextureUsages, TextureView,
        },
        renderer::{RenderDevice, RenderQueue},
        sync_world::TemporaryRenderEntity,
        texture::GpuImage,
        view::{self, ExtractedView, ExtractedWindows},
    },
    sprite_render,
    ui_render::{self, TransparentUi, box_shadow},
};

pub(super) fn plugin(app: &mut App) {
    let mut schedule = Schedule::new(DrawFrame);
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems(
        (
            apply_extracted_commands,
            // The window's next image is fetched, and new textures are uploaded.
            (
                sort_cameras,
                view::create_surfaces.run_if(view::need_surface_configuration),
                view::prepare_windows,
                match_window,
                prepare_assets::<GpuImage>,
            )
                .chain(),
            // What is in view is listed, from back to front.
            (
                view::collect_visible_cpu_culled_entities,
                sprite_render::queue_sprites,
                ui_render::queue_uinodes,
                box_shadow::queue_shadows,
                sort_phase_system::<Transparent2d>,
                sort_phase_system::<TransparentUi>,
            )
                .chain(),
            // The GPU gets the data and the shaders for it.
            (
                view::prepare_view_uniforms,
                sprite_render::prepare_sprite_view_bind_groups,
                sprite_render::prepare_sprite_image_bind_groups,
                ui_render::prepare_uinodes,
                box_shadow::prepare_shadows,
                compile_pipelines,
            )
                .chain_ignore_deferred(),
            draw,
            present,
            despawn_temporary_entities,
        )
            .chain(),
    );

    let render_app = app.sub_app_mut(RenderApp);
    render_app.add_schedule(schedule);
    render_app.init_resource::<DepthBuffer>();
    render_app.insert_resource(RenderScheduleOrder {
        labels: vec![DrawFrame.intern()],
    });
}

/// Runs in the render world, after Bevy has copied there what it needs from the game's world.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DrawFrame;

/// Bevy's shader for sprites needs one, of exactly the size of the window's image.
#[derive(Resource, Default)]
struct DepthBuffer(Option<(Texture, TextureView)>);

fn apply_extracted_commands(world: &mut World) {
    world.schedule_scope(ExtractSchedule, |world, schedule| {
        schedule.apply_deferred(world);
    });
}

/// Gives the views the format of the window's image, and the depth buffer its size.
fn match_window(
    windows: Res<ExtractedWindows>,
    device: Res<RenderDevice>,
    mut views: Query<&mut ExtractedView>,
    mut depth_buffer: ResMut<DepthBuffer>,
) {
    for window in windows.values() {
        let Some(image) = &window.swap_chain_texture else {
            continue;
        };
        for mut view in &mut views {
            view.target_format = image.texture.format().add_srgb_suffix();
        }

        let size = image.texture.size();
        if matches!(&depth_buffer.0, Some((texture, _)) if texture.size() == size) {
            continue;
        }
        let texture = device.create_texture(&TextureDescriptor {
            label: Some("depth buffer"),
            size,
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format: CORE_2D_DEPTH_FORMAT,
            usage: TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
        });
        let view = texture.create_view(&default());
        depth_buffer.0 = Some((texture, view));
    }
}

fn compile_pipelines(mut pipelines: ResMut<PipelineCache>) {
    pipelines.process_queue();
}

/// Draws the sprites, and the interface over them. While the camera is off, there is no image.
fn draw(
    world: &World,
    windows: Res<ExtractedWindows>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    background: Res<ClearColor>,
    depth_buffer: Res<DepthBuffer>,
    views: Query<(Entity, &ExtractedView)>,
) {
    let mut encoder = device.create_command_encoder(&default());
    for window in windows.values() {
        let (Some(image), Some((_, depth))) = (&window.swap_chain_texture_view, &depth_buffer.0)
        else {
            continue;
        };
        let sprites = RenderPassDescriptor {
            label: Some("sprites"),
            color_attachments: &[Some(color_attachment(image, Some(background.0)))],
            depth_stencil_attachment: Some(depth_attachment(depth)),
            ..default()
        };
        draw_phase::<Transparent2d>(world, &views, &mut encoder, &sprites);

        let interface = RenderPassDescriptor {
            label: Some("interface"),
            color_attachments: &[Some(color_attachment(image, None))],
            ..default()
        };
        draw_phase::<TransparentUi>(world, &views, &mut encoder, &interface);
    }
    // Even with nothing to draw, as uploads would otherwise pile up for as long as the game rests.
    queue.submit([encoder.finish()]);
}

/// Draws all the items of one kind, in one render pass.
fn draw_phase<Item: SortedPhaseItem>(
    world: &World,
    views: &Query<(Entity, &ExtractedView)>,
    encoder: &mut CommandEncoder,
    pass: &RenderPassDescriptor,
) {
    let phases = world.resource::<ViewSortedRenderPhases<Item>>();
    let mut pass = TrackedRenderPass::new(world.resource(), encoder.begin_render_pass(pass));
    for (entity, view) in views {
        if let Some(phase) = phases.get(&view.retained_view_entity) {
            // It fails if something is not on the GPU yet. That spoils one frame, and must not end a game.
            _ = phase.render(&mut pass, world, entity);
        }
    }
}

/// Has a pass draw on an image: over a background, or else over what is already there.
fn color_attachment(
    image: &TextureView,
    background: Option<Color>,
) -> RenderPassColorAttachment<'_> {
    let load = match background {
        Some(color) => LoadOp::Clear(color.to_linear().into()),
        None => LoadOp::Load,
    };
    RenderPassColorAttachment {
        view: image,
        depth_slice: None,
        resolve_target: None,
        ops: Operations {
            load,
            store: StoreOp::Store,
        },
    }
}

fn depth_attachment(depth: &TextureView) -> RenderPassDepthStencilAttachment<'_> {
    RenderPassDepthStencilAttachment {
        view: depth,
        depth_ops: Some(Operations {
            load: LoadOp::Clear(0.0),
            store: StoreOp::Discard,
        }),
        stencil_ops: None,
    }
}

fn present(mut windows: ResMut<ExtractedWindows>) {
    for window in windows.values_mut() {
        if window.swap_chain_texture.is_some() {
            window.present();
            window.needs_initial_present = false;
        }
    }
}

fn despawn_temporary_entities(
    mut commands: Commands,
    temporary: Query<Entity, With<TemporaryRenderEntity>>,
) {
    for entity in &temporary {
        commands.entity(entity).despawn();
    }
}
