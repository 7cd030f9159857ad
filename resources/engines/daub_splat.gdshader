// Daub's blend over a glTF material. daub_splat.gd puts the defines for each material in front of this.
shader_type spatial;

#ifndef CONFIGURED
#define LAYERS 0
#define MASK_UV CUSTOM0.xy
#define BASE_SAMPLER filter_linear_mipmap, repeat_enable
#endif

// An imported material is lit with these, but a shader's own default is Lambert.
render_mode diffuse_burley, specular_schlick_ggx;
#ifdef DOUBLE_SIDED
render_mode cull_disabled;
#endif
#ifdef UNLIT
render_mode unshaded;
#endif
#ifdef BLENDED
render_mode depth_prepass_alpha;
#endif

uniform vec4 base_albedo_color : source_color = vec4(1.0);
uniform sampler2D base_albedo_texture : source_color, hint_default_white, BASE_SAMPLER;
uniform vec3 base_uv1_scale = vec3(1.0);
uniform vec3 base_uv1_offset = vec3(0.0);
uniform float base_roughness = 1.0;
uniform float base_metallic = 0.0;
uniform float base_metallic_specular = 0.5;
// As in glTF: roughness in green, and metallic in blue.
uniform sampler2D base_roughness_texture : hint_default_white, BASE_SAMPLER;
uniform float base_alpha_scissor_threshold = 0.5;
#ifdef HAS_NORMALS
uniform sampler2D base_normal_texture : hint_normal, BASE_SAMPLER;
uniform float base_normal_scale = 1.0;
#endif
#ifdef HAS_EMISSION
uniform vec4 base_emission : source_color = vec4(0.0);
uniform sampler2D base_emission_texture : source_color, hint_default_black, BASE_SAMPLER;
uniform float base_emission_energy_multiplier = 1.0;
uniform bool base_emission_multiplies = false;
uniform bool base_emission_on_uv2 = false;
#endif
#ifdef HAS_OCCLUSION
uniform sampler2D base_ao_texture : hint_default_white, BASE_SAMPLER;
uniform bool base_ao_on_uv2 = false;
uniform float base_ao_light_affect = 0.0;
#endif

uniform sampler2DArray masks : filter_linear_mipmap, repeat_disable;
uniform sampler2D decal : source_color, hint_default_transparent, filter_linear_mipmap, repeat_disable;
uniform vec4 decal_rect = vec4(0.0, 0.0, 1.0, 1.0);

// A layer's `finish` is its roughness, its softness, and 1 if it tiles through the mask coordinates.
// `u` and `v` are the rows of its tiling matrix.
#define DECLARE(image, color, finish, u, v) \
	uniform sampler2D image : source_color, hint_default_white, filter_linear_mipmap_anisotropic, repeat_enable; \
	uniform vec4 color : source_color = vec4(1.0); \
	uniform vec3 finish; \
	uniform vec3 u; \
	uniform vec3 v;

#if LAYERS > 0
DECLARE(layer1_texture, layer1_color, layer1_finish, layer1_u, layer1_v)
#endif
#if LAYERS > 1
DECLARE(layer2_texture, layer2_color, layer2_finish, layer2_u, layer2_v)
#endif
#if LAYERS > 2
DECLARE(layer3_texture, layer3_color, layer3_finish, layer3_u, layer3_v)
#endif
#if LAYERS > 3
DECLARE(layer4_texture, layer4_color, layer4_finish, layer4_u, layer4_v)
#endif
#if LAYERS > 4
DECLARE(layer5_texture, layer5_color, layer5_finish, layer5_u, layer5_v)
#endif
#if LAYERS > 5
DECLARE(layer6_texture, layer6_color, layer6_finish, layer6_u, layer6_v)
#endif
#if LAYERS > 6
DECLARE(layer7_texture, layer7_color, layer7_finish, layer7_u, layer7_v)
#endif
#if LAYERS > 7
DECLARE(layer8_texture, layer8_color, layer8_finish, layer8_u, layer8_v)
#endif

// The mask coordinates, and the tiling ones.
varying vec4 splat_uvs;

void vertex() {
	splat_uvs = vec4(MASK_UV, UV);
	UV = UV * base_uv1_scale.xy + base_uv1_offset.xy;
}

// Multisampling reads a little outside a triangle, which is not outside the painted area.
float inside(vec2 point, vec2 width) {
	vec2 within = step(abs(point - 0.5), 0.5 + width);
	return within.x * within.y;
}

vec2 tiled(vec4 uvs, vec3 finish, vec3 u, vec3 v) {
	vec3 point = vec3(mix(uvs.zw, uvs.xy, finish.z), 1.0);
	return vec2(dot(u, point), dot(v, point));
}

vec3 decoded(vec3 srgb) {
	return mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
}

// The blend is in linear light, but the Compatibility renderer gives and takes colours as sRGB.
vec3 over(vec3 under, vec3 paint, float coverage, bool is_srgb) {
	if (!is_srgb) {
		return mix(under, paint, coverage);
	}
	vec3 mixed = mix(decoded(under), decoded(paint), coverage);
	return mix(mixed * 12.92, 1.055 * pow(mixed, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, mixed));
}

void fragment() {
	vec4 base = texture(base_albedo_texture, UV) * base_albedo_color;
#ifdef VERTEX_COLORS
	base *= COLOR;
#endif
	vec3 albedo = base.rgb;
	// Roughness and metallic.
	vec2 surface = texture(base_roughness_texture, UV).gb * vec2(base_roughness, base_metallic);
	float painted = inside(splat_uvs.xy, fwidth(splat_uvs.xy));

#define BLEND(slice, image, color, finish, u, v) { \
		float weight = texture(masks, vec3(splat_uvs.xy, slice)).r; \
		float edge = mix(max(2.0 * fwidth(weight), 0.02), 0.5, finish.y); \
		vec4 texel = texture(image, tiled(splat_uvs, finish, u, v)) * color; \
		float coverage = smoothstep(0.5 - edge, 0.5 + edge, weight) * texel.a * painted; \
		albedo = over(albedo, texel.rgb, coverage, OUTPUT_IS_SRGB); \
		surface = mix(surface, vec2(finish.x, 0.0), coverage); \
	}

#if LAYERS > 0
	BLEND(0.0, layer1_texture, layer1_color, layer1_finish, layer1_u, layer1_v)
#endif
#if LAYERS > 1
	BLEND(1.0, layer2_texture, layer2_color, layer2_finish, layer2_u, layer2_v)
#endif
#if LAYERS > 2
	BLEND(2.0, layer3_texture, layer3_color, layer3_finish, layer3_u, layer3_v)
#endif
#if LAYERS > 3
	BLEND(3.0, layer4_texture, layer4_color, layer4_finish, layer4_u, layer4_v)
#endif
#if LAYERS > 4
	BLEND(4.0, layer5_texture, layer5_color, layer5_finish, layer5_u, layer5_v)
#endif
#if LAYERS > 5
	BLEND(5.0, layer6_texture, layer6_color, layer6_finish, layer6_u, layer6_v)
#endif
#if LAYERS > 6
	BLEND(6.0, layer7_texture, layer7_color, layer7_finish, layer7_u, layer7_v)
#endif
#if LAYERS > 7
	BLEND(7.0, layer8_texture, layer8_color, layer8_finish, layer8_u, layer8_v)
#endif

	vec2 in_decal = (splat_uvs.xy - decal_rect.xy) / decal_rect.zw;
	vec4 stamp = texture(decal, in_decal);
	stamp.a *= painted * inside(in_decal, fwidth(in_decal));

	ALBEDO = over(albedo, stamp.rgb, stamp.a, OUTPUT_IS_SRGB);
	ROUGHNESS = surface.x;
	METALLIC = surface.y * (1.0 - stamp.a);
	SPECULAR = base_metallic_specular;
#ifdef HAS_NORMALS
	NORMAL_MAP = texture(base_normal_texture, UV).rgb;
	NORMAL_MAP_DEPTH = base_normal_scale;
#endif
#ifdef HAS_EMISSION
	vec3 glow = texture(base_emission_texture, base_emission_on_uv2 ? UV2 : UV).rgb;
	EMISSION = (base_emission_multiplies ? base_emission.rgb * glow : base_emission.rgb + glow) * base_emission_energy_multiplier;
#endif
#ifdef HAS_OCCLUSION
	AO = texture(base_ao_texture, base_ao_on_uv2 ? UV2 : UV).r;
	AO_LIGHT_AFFECT = base_ao_light_affect;
#endif
#ifdef BLENDED
	ALPHA = base.a;
#endif
#ifdef CUT_OUT
	ALPHA = base.a;
	ALPHA_SCISSOR_THRESHOLD = base_alpha_scissor_threshold;
#endif
}
