#include "godot/script_context.hpp"

#include <algorithm>

namespace mote::godot {
namespace {

std::array<float, 16> to_matrix(const Transform3D& t) {
    return {t[0], t[3], t[6], 0, t[1], t[4], t[7], 0, t[2], t[5], t[8], 0, t[9], t[10], t[11], 1};
}

Vector3 to_vector(std::span<const float, 3> numbers) {
    return {{numbers[0], numbers[1], numbers[2]}};
}

void copy_vector(const Variant& from, std::span<float, 3> to) {
    std::ranges::copy(from.as<Vector3>(), to.begin());
}

template <class Item, class Convert = std::identity>
Variant to_array(const std::vector<Item>& items, const Convert& convert = {}) {
    Variant array = Variant::array();
    for (const Item& item : items) {
        array.call("append", convert(item));
    }
    return array;
}

Variant describe(const mote_parameter_info& parameter) {
    const auto [x, y, z, w] = parameter.value;
    return Variant::dictionary({{"name", parameter.name},
                                {"value", parameter.count == 1   ? Variant{x}
                                          : parameter.count == 3 ? Variant{Vector3{{x, y, z}}}
                                                                 : Variant{Color{{x, y, z, w}}}},
                                {"min", parameter.min},
                                {"max", parameter.max}});
}

Variant describe_effect(const EffectRef& effect) {
    return Variant::dictionary(
        {{"handle", effect.handle().id},
         {"parameters", to_array(effect.parameters(), describe)},
         {"triggers", to_array(effect.triggers())},
         {"states", to_array(effect.states())},
         {"bones", to_array(effect.bones(), [](const mote_bone_info& bone) { return bone.name; })},
         {"morph_targets", to_array(effect.morph_targets())}});
}

mote_light to_light(const Variant& given) {
    mote_light light{.radius = given["radius"].as<float>(),
                     .range = given["range"].as<float>(),
                     .inner_angle = given["inner_angle"].as<float>(),
                     .outer_angle = given["outer_angle"].as<float>()};
    copy_vector(given["position"], light.position);
    copy_vector(given["intensity"], light.intensity);
    copy_vector(given["direction"], light.direction);
    return light;
}

} // namespace

ScriptContext::ScriptContext()
    : backend_(Variant::singleton("RenderingServer").call("get_rendering_device")),
      context_(backend_.table()) {}

bool ScriptContext::Reader::read(const char* name, mote_bytes& bytes) {
    last = files.call("get", name);
    const bool found = last.type() == GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;
    bytes = found ? mote_bytes{last.bytes().data(), last.bytes().size()} : mote_bytes{};
    return found;
}

Variant ScriptContext::load(const Variant& files) {
    auto reader = std::make_unique<Reader>(Reader{files});
    const mote_effect_desc desc{
        .read_file = [](const char* name, mote_bytes* bytes,
                        void* user) { return static_cast<Reader*>(user)->read(name, *bytes); },
        .user = reader.get(),
        .allow_modules =
            true}; // A bundle's SPIR-V is code in any case, as a project's scripts are.
    try {
        const EffectRef effect = context_.load("effect.json", desc);
        readers_[effect.handle().id] = std::move(reader);
        return describe_effect(effect);
    } catch (const Error& error) {
        return Variant::dictionary({{"error", error.what()}});
    }
}

void ScriptContext::unload(std::uint64_t effect) {
    effect_of(effect).destroy();
    readers_.erase(effect);
}

Variant ScriptContext::reload(std::uint64_t effect, const Variant& files) {
    readers_.at(effect)->files = files;
    try {
        effect_of(effect).reload();
        return describe_effect(effect_of(effect));
    } catch (const Error& error) {
        return Variant::dictionary({{"error", error.what()}});
    }
}

Variant ScriptContext::play(std::uint64_t effect, Transform3D transform, const Variant& seed) {
    const InstanceRef instance = effect_of(effect).play({.transform = to_matrix(transform).data(),
                                                         .seed = seed.as<std::uint32_t>(),
                                                         .use_seed = !seed.is_nil()});
    instance.set_mask(0); // `draw` sets it.
    return instance.handle().id;
}

void ScriptContext::move(std::uint64_t instance, Transform3D transform, bool teleports) {
    const auto matrix = to_matrix(transform);
    teleports ? instance_of(instance).teleport(matrix.data())
              : instance_of(instance).move(matrix.data());
}

void ScriptContext::configure(std::uint64_t instance, double speed, bool visible, Color tint) {
    instance_of(instance).set_speed(speed);
    instance_of(instance).set_visible(visible);
    instance_of(instance).set_tint(tint);
}

void ScriptContext::set_parameter(std::uint64_t instance, const std::string& name,
                                  const Variant& value) {
    if (value.type() == GDEXTENSION_VARIANT_TYPE_COLOR) {
        const auto color = value.as<Color>();
        instance_of(instance).set(name, {color[0], color[1], color[2], color[3]});
    } else if (value.type() == GDEXTENSION_VARIANT_TYPE_VECTOR3) {
        const auto vector = value.as<Vector3>();
        instance_of(instance).set(name, {vector[0], vector[1], vector[2]});
    } else {
        instance_of(instance).set(name, {value.as<float>()});
    }
}

void ScriptContext::trigger(std::uint64_t instance, const std::string& name, Vector3 position,
                            Vector3 up) {
    instance_of(instance).trigger(name, position.data(), up.data());
}

void ScriptContext::set_pose(std::uint64_t instance, const Variant& bones,
                             const Variant& morph_weights, bool teleports) {
    if (bones.is_nil()) {
        instance_of(instance).play_own_clip();
        return;
    }
    std::vector<std::uint32_t> indices;
    std::vector<float> matrices;
    for (const Variant& index : bones.call("keys").items()) {
        indices.push_back(index.as<std::uint32_t>());
        std::ranges::copy(to_matrix(bones.call("get", index).as<Transform3D>()),
                          std::back_inserter(matrices));
    }
    std::vector<float> weights;
    std::ranges::transform(morph_weights.items(), std::back_inserter(weights), &Variant::as<float>);
    instance_of(instance).set_pose(
        {.bones = matrices.data(),
         .bone_indices = indices.data(),
         .bone_count = static_cast<std::uint32_t>(indices.size()),
         .morph_weight_count = static_cast<std::uint32_t>(weights.size()),
         .morph_weights = weights.data(),
         .teleport = teleports});
}

Variant ScriptContext::info(std::uint64_t instance) {
    const mote_instance_info info = instance_of(instance).info();
    const Vector3 low = to_vector(info.bounds_min);
    const Vector3 high = to_vector(info.bounds_max);
    return Variant::dictionary({{"seconds", info.seconds},
                                {"alive", info.alive},
                                {"finished", info.finished},
                                {"state", info.state},
                                {"bounds", Aabb{{low[0], low[1], low[2], high[0] - low[0],
                                                 high[1] - low[1], high[2] - low[2]}}}});
}

void ScriptContext::set_budget(std::uint64_t max_particles, std::uint32_t max_instances,
                               float sleep_distance, float sleep_unseen_seconds) {
    context_.set_budget({max_particles, max_instances, sleep_distance, sleep_unseen_seconds});
}

void ScriptContext::update(double seconds) {
    backend_.next_frame();
    context_.update(seconds);
}

Variant ScriptContext::take_events() {
    constexpr std::array kinds{"fired", "finished", "state", "sound"};
    Variant events = Variant::array();
    while (const auto event = context_.next_event()) {
        events.call("append", Variant::dictionary({{"kind", kinds.at(event->kind)},
                                                   {"instance", event->instance.id},
                                                   {"name", event->trigger},
                                                   {"position", to_vector(event->position)},
                                                   {"normal", to_vector(event->normal)},
                                                   {"speed", event->speed},
                                                   {"file", event->file},
                                                   {"volume", event->volume},
                                                   {"pitch", event->pitch}}));
    }
    return events;
}

Variant ScriptContext::lamps(std::size_t most) {
    return to_array(context_.lamps(most), [](const mote_lamp& lamp) {
        return Variant::dictionary({{"instance", lamp.instance.id},
                                    {"position", to_vector(lamp.position)},
                                    {"radius", lamp.radius},
                                    {"intensity", to_vector(lamp.intensity)}});
    });
}

void ScriptContext::draw(const Variant& view, const Variant& instances) {
    const auto size = view["size"].as<Vector2i>();
    const Variant depth = view["depth_texture"];
    mote_view made{
        .target = {backend_.import_texture(view["target"].as<Rid>()), 0, 0, size[0], size[1]},
        .depth_texture = depth.is_nil() ? 0 : backend_.import_texture(depth.as<Rid>()),
        .depth_zero_to_one = true,
        .secondary = view["secondary"].as<bool>(),
        .pre_exposure = view["pre_exposure"].as<float>()};
    std::ranges::copy(to_matrix(view["world_to_camera"].as<Transform3D>()),
                      std::begin(made.world_to_camera));
    std::ranges::copy(view["projection"].as<Projection>(), std::begin(made.projection));

    mote_sky sky{};
    if (const Variant given = view["sky"]; !given.is_nil()) {
        copy_vector(given["toward_sun"], sky.toward_sun);
        copy_vector(given["sunlight"], sky.sunlight);
        copy_vector(given["ambient"], sky.ambient);
        made.sky = &sky;
    }
    mote_fog fog{};
    if (const Variant given = view["fog"]; !given.is_nil()) {
        fog = {.mode = given["density"].is_nil() ? MOTE_FOG_LINEAR : MOTE_FOG_EXP,
               .start = given["start"].as<float>(),
               .end = given["end"].as<float>(),
               .density = given["density"].as<float>()};
        copy_vector(given["color"], fog.color);
        made.fog = &fog;
    }
    std::vector<mote_light> lights;
    std::ranges::transform(view["lights"].items(), std::back_inserter(lights), to_light);
    made.lights = lights.data();
    made.light_count = static_cast<std::uint32_t>(lights.size());

    const auto set_masks = [&, listed = instances.items()](std::uint32_t mask) {
        for (const Variant& handle : listed) {
            instance_of(handle.as<std::uint64_t>()).set_mask(mask);
        }
    };
    set_masks(1);
    const mote_result result = mote_draw(context_.get(), &made);
    set_masks(0);
    detail::check(context_.get(), result);
}

void ScriptContext::post_process(std::uint64_t effect, Rid light, Rid picture, Vector2i size) {
    const mote_post post = effect_of(effect).info().post;
    context_.post_process({backend_.import_texture(light), 0, 0, size[0], size[1]},
                          {backend_.import_texture(picture), 0, 0, size[0], size[1]}, &post);
}

} // namespace mote::godot
