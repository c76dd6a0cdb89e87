// Evaluates a renderer's `material` keys at one vertex or one pixel.
#include "lib/material/textures.glsl"
#include "lib/render/surface_varyings.glsl"
#include "lib/stages/renderer.glsl"

#include "generated/material_keys"

// Rebuilds a particle's context from what is interpolated across its surface, and sets `surface_point`.
EvalContext material_context(SurfaceVaryings p, vec3 normal, float frame) {
    Instance instance = load_instance(uint(p.instance + 0.5));
    mat3 to_effect = mat3(instance.transform) / instance.scale;
    vec3 position = to_effect * (p.position - vec4(0.0, 0.0, 0.0, 1.0) * instance.transform) / instance.scale;
    surface_point = SurfacePoint(p.uv, to_effect * normal, to_effect * toward_camera(p.position), frame);
    uint birth = birth_in(p);
    return EvalContext(birth, birth, instance.seed, instance.index, clamp(p.particle.x, 0.0, 1.0),
                       clamp((instance.from - instance.lag) / instance.period, 0.0, 1.0),
                       instance.clock - vec2(0.0, instance.lag / emitter.step_rate), position,
                       ParticleSnapshot(position, vec3(p.particle.w, 0.0, 0.0), p.age, p.particle.y, p.particle.z,
                                        p.color, 1.0, birth, 0.0));
}

void use_sampling_of(MaterialParameters material) {
    main_sampling = main_sampling_of(material);
    mask_sampling = mask_sampling_of(material);
    noise_sampling = noise_sampling_of(material);
}

MaterialParameters evaluate_material(EvalContext context) {
    use_sampling_of(material_at(BLANK_CONTEXT)); // Look-ups need only the choices, which are constant.
    MaterialParameters material = material_at(context);
    use_sampling_of(material);
    return material;
}

// Returns how far the material moves a vertex, in world space.
vec3 vertex_offset_of(SurfaceVaryings p) {
    vec3 normal = normalize_or_up(p.normal);
    EvalContext context = material_context(p, normal, 0.0);
    MaterialParameters material = evaluate_material(context);
    vec3 offset = vec3(0.0);
    if (material.has_vertex_offset && is_finite(dot(material.vertex_offset, vec3(1.0)))) {
        float limit = min(material.max_offset / max(length(material.vertex_offset), 1e-20), 1.0);
        offset = vec4(material.vertex_offset * limit, 0.0) * load_instance(context.instance).transform;
    }
    if (material.has_displacement) {
        vec4 noise = sample_noise(transformed_coordinates(noise_sampling, p.uv, p.age), 0.0);
        offset += normal * (2.0 * min(chosen_channel(noise_sampling, noise).a, 1.0) - 1.0) * material.displacement * p.scale;
    }
    return offset;
}

float max_vertex_offset_of(RenderParticle s) {
    MaterialParameters material = material_at(s.context);
    return ((material.has_vertex_offset ? material.max_offset : 0.0) + abs(material.displacement)) * s.scale;
}
