// Plays a vertex animation. Exported from Mote.
//
// Call vat_vertex from a vertex shader, and discard each pixel whose interpolated `hidden` is above 0.
// Everything here is as the files store it: in metres, right-handed with Y up, and with V running down from a texture's
// top row. Undo whatever your engine's importer changed before the call, and convert the result after it.

// A part's "mode" in the JSON file.
static const int VAT_RIGID = 0;
static const int VAT_CLOTH = 1;
static const int VAT_CAMERA_SPRITE = 2;
static const int VAT_AXIS_SPRITE = 3;
static const int VAT_PLANE_SPRITE = 4;

struct VatInput {
    float3 position; // POSITION
    float3 normal;   // NORMAL
    float4 color;    // COLOR_0
    float2 texel;    // TEXCOORD_1
    float2 flags;    // TEXCOORD_2
    // In the mesh's space. Only sprites need these.
    float3 camera_position;
    float3 camera_right;
    float3 camera_up;
};

struct VatOutput {
    float3 position;
    float3 normal;
    float4 color;
    float flipbook_frame;
    float untextured;
    float glow; // The share of the colour that is not lit.
    float hidden;
};

float4 vat_fetch(Texture2D<float4> image, float2 texel, float frame, int frames) {
    uint width, height;
    image.GetDimensions(width, height);
    return image.Load(int3(texel.x * width, (frame + texel.y) / frames * height, 0));
}

float3 vat_rotate(float4 q, float3 v) {
    return v + 2 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

float3 vat_direction(float3 v) {
    return dot(v, v) > 1e-20 ? normalize(v) : float3(0, 1, 0);
}

// `frame` is the time in seconds multiplied by the JSON file's "fps".
VatOutput vat_vertex(VatInput v, int mode, float frame, int frames, Texture2D<float4> position_texture,
                     Texture2D<float4> rotation_texture, Texture2D<float4> scale_texture,
                     Texture2D<float4> color_texture, Texture2D<float4> extra_texture) {
    frame = clamp(frame, 0.0, frames - 1.0);
    float a = floor(frame);
    float b = min(a + 1, frames - 1.0);
    // A point that appears or disappears between the two frames takes the nearer one.
    float4 position_a = vat_fetch(position_texture, v.texel, a, frames);
    float4 position_b = vat_fetch(position_texture, v.texel, b, frames);
    float t = min(position_a.w, position_b.w) > 0 ? frame - a : round(frame - a);
    int state = int(t < 0.5 ? position_a.w : position_b.w);

    float3 position = lerp(position_a.xyz, position_b.xyz, t);
    float4 q_a = vat_fetch(rotation_texture, v.texel, a, frames);
    float4 q_b = vat_fetch(rotation_texture, v.texel, b, frames);
    float4 q = lerp(q_a, dot(q_a, q_b) < 0 ? -q_b : q_b, t);
    q /= max(length(q), 1e-9);
    float4 scale_a = vat_fetch(scale_texture, v.texel, a, frames);
    float4 scale_b = vat_fetch(scale_texture, v.texel, b, frames);
    float4 scale = lerp(scale_a, scale_b, t);
    float4 extra = lerp(vat_fetch(extra_texture, v.texel, a, frames), vat_fetch(extra_texture, v.texel, b, frames), t);

    VatOutput result;
    result.color = v.color * lerp(vat_fetch(color_texture, v.texel, a, frames), vat_fetch(color_texture, v.texel, b, frames), t);
    result.flipbook_frame = scale.w;
    result.untextured = v.flags.x > 0.5 ? 1.0 : 0.0;
    result.glow = 0;
    result.hidden = state == 0 || ((state - 1) & int(v.flags.y + 0.5)) != 0 ? 1.0 : 0.0;
    if (v.flags.x > 1.5) {
        result.color.rgb = extra.rgb;
        result.glow = extra.w;
    }
    if (mode == VAT_RIGID) {
        result.position = position + vat_rotate(q, v.position * scale.xyz);
        result.normal = vat_rotate(q, vat_direction(v.normal * scale.yzx * scale.zxy / max(dot(scale.xyz, scale.xyz), 1e-20)));
    } else if (mode == VAT_CLOTH) {
        result.position = position;
        result.normal = vat_rotate(q, v.normal);
    } else {
        float3 along = mode == VAT_CAMERA_SPRITE ? v.camera_up : vat_rotate(q, float3(0, 1, 0));
        float3 across = mode == VAT_CAMERA_SPRITE ? v.camera_right
                        : mode == VAT_AXIS_SPRITE ? vat_direction(cross(along, v.camera_position - position))
                                                  : vat_rotate(q, float3(1, 0, 0));
        float3 facing = cross(across, along);
        float angle = radians(360.0) * (scale_a.z + (frac(scale_b.z - scale_a.z + 0.5) - 0.5) * t);
        float3 right = (across * cos(angle) + along * sin(angle)) * scale.x;
        float3 up = (along * cos(angle) - across * sin(angle)) * scale.y;

        // A streak stretches the sprite behind it. The share of it that is motion blur also dims it.
        float3 travel = extra.xyz - facing * dot(extra.xyz, facing);
        float3 heading = vat_direction(travel);
        float stretch = length(travel) / max(length(float2(dot(heading, right), dot(heading, up))), 1e-12);
        // The normal points toward the vertex's corner. The rest of its offset is the sprite's pivot.
        float2 side = 0.5 * round(v.normal.xy);
        float along_heading = dot(right * side.x + up * side.y, heading);
        result.position = position - 0.5 * travel + right * v.position.x + up * v.position.y + heading * along_heading * stretch;
        result.normal = vat_direction(right) * v.normal.x + vat_direction(up) * v.normal.y +
                        vat_direction(v.camera_position - position) * v.normal.z;
        result.color.a *= (1 + stretch * extra.w) / (1 + stretch);
    }
    return result;
}
