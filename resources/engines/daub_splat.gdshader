// Daub's blend over a glTF material. daub_splat.gd puts the defines for each material in front of this.
shader_type spatial;

#ifndef CONFIGURED
#define LAYERS 0
#define OWN_TEXTURES 0
#define MASK_UV CUSTOM0.xy
#define PLANAR_UV CUSTOM0.xy
#define DECAL_UV CUSTOM0.xy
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
#ifdef HAS_FINISH
// As in glTF: roughness in green, and metallic in blue.
uniform sampler2D base_roughness_texture : hint_default_white, BASE_SAMPLER;
#endif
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
// The maps of all layers of the level. Colours are in sRGB.
uniform sampler2DArray layer_maps : filter_linear_mipmap_anisotropic, repeat_enable;
#ifdef HAS_DECAL
uniform sampler2D decal : source_color, hint_default_transparent, filter_linear_mipmap, repeat_disable;
#endif
#ifdef HAS_DECAL_RELIEF
uniform sampler2DArray decal_relief : filter_linear_mipmap, repeat_disable;
#endif
uniform vec2 last_mips = vec2(16.0); // Of the masks and of the decals.
uniform vec4 decal_rect = vec4(0.0, 0.0, 1.0, 1.0);
uniform mat4 level_from_object = mat4(1.0);

// A layer's `finish` is its roughness, its softness, and 1 if it tiles through the mask coordinates. `u` and `v` are the
// rows of its tiling matrix. `more` holds the other fields of its SplatLayer, in the order that daub_splat.gd gives.
#define DECLARE(color, finish, u, v, more) \
	uniform vec4 color : source_color = vec4(1.0); \
	uniform vec3 finish; \
	uniform vec3 u; \
	uniform vec3 v; \
	uniform vec4 more[5];
#if LAYERS > 0
DECLARE(layer1_color, layer1_finish, layer1_u, layer1_v, layer1_more)
#endif
#if LAYERS > 1
DECLARE(layer2_color, layer2_finish, layer2_u, layer2_v, layer2_more)
#endif
#if LAYERS > 2
DECLARE(layer3_color, layer3_finish, layer3_u, layer3_v, layer3_more)
#endif
#if LAYERS > 3
DECLARE(layer4_color, layer4_finish, layer4_u, layer4_v, layer4_more)
#endif
#if LAYERS > 4
DECLARE(layer5_color, layer5_finish, layer5_u, layer5_v, layer5_more)
#endif
#if LAYERS > 5
DECLARE(layer6_color, layer6_finish, layer6_u, layer6_v, layer6_more)
#endif
#if LAYERS > 6
DECLARE(layer7_color, layer7_finish, layer7_u, layer7_v, layer7_more)
#endif
#if LAYERS > 7
DECLARE(layer8_color, layer8_finish, layer8_u, layer8_v, layer8_more)
#endif

// The first layers have a sampler for their colour, as far as there are any to spare.
#define DECLARE_TEXTURE(image) uniform sampler2D image : source_color, hint_default_white, filter_linear_mipmap_anisotropic, repeat_enable;
#if OWN_TEXTURES > 0
DECLARE_TEXTURE(layer1_texture)
#endif
#if OWN_TEXTURES > 1
DECLARE_TEXTURE(layer2_texture)
#endif
#if OWN_TEXTURES > 2
DECLARE_TEXTURE(layer3_texture)
#endif
#if OWN_TEXTURES > 3
DECLARE_TEXTURE(layer4_texture)
#endif
#if OWN_TEXTURES > 4
DECLARE_TEXTURE(layer5_texture)
#endif
#if OWN_TEXTURES > 5
DECLARE_TEXTURE(layer6_texture)
#endif
#if OWN_TEXTURES > 6
DECLARE_TEXTURE(layer7_texture)
#endif
#if OWN_TEXTURES > 7
DECLARE_TEXTURE(layer8_texture)
#endif

varying vec4 image_uvs; // In the masks, and in the decals.
varying vec4 tiling_uvs; // The mesh's own, and those that the planar ones come from.
varying vec2 face_tiling;
varying vec3 level_position;
varying vec3 level_normal;

void vertex() {
	image_uvs = vec4(MASK_UV, DECAL_UV);
	tiling_uvs = vec4(UV, PLANAR_UV);
#ifdef TILING_UV
	face_tiling = TILING_UV;
#else
	face_tiling = vec2(0.0, 1.0);
#endif
	level_position = (level_from_object * vec4(VERTEX, 1.0)).xyz;
	level_normal = transpose(inverse(mat3(level_from_object))) * NORMAL;
	UV = UV * base_uv1_scale.xy + base_uv1_offset.xy;
}

// Multisampling reads a little outside a triangle, which is not outside the painted area.
float inside(vec2 point, vec2 width) {
	vec2 within = step(abs(point - 0.5), 0.5 + width);
	return within.x * within.y;
}

vec4 decoded(vec4 srgb) {
	return vec4(mix(srgb.rgb / 12.92, pow((srgb.rgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb.rgb)), srgb.a);
}

// The blend is in linear light, but the Compatibility renderer gives and takes colours as sRGB.
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
#define FROM_ENGINE(color) decoded(color)
#define TO_ENGINE(color) mix(color * 12.92, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color))
#else
#define FROM_ENGINE(color) (color)
#define TO_ENGINE(color) (color)
#endif

vec4 splatDataTexel(float slice, vec2 uv, vec2 dx, vec2 dy) {
	return textureGrad(layer_maps, vec3(uv, slice), dx, dy);
}

// A slice from 1000 on stands for a layer's own sampler.
vec4 splatColorTexel(float slice, vec2 uv, vec2 dx, vec2 dy) {
#define READ_OWN(number, image) if (slice == number) { return FROM_ENGINE(textureGrad(image, uv, dx, dy)); }
#if OWN_TEXTURES > 0
	READ_OWN(1000.0, layer1_texture)
#endif
#if OWN_TEXTURES > 1
	READ_OWN(1001.0, layer2_texture)
#endif
#if OWN_TEXTURES > 2
	READ_OWN(1002.0, layer3_texture)
#endif
#if OWN_TEXTURES > 3
	READ_OWN(1003.0, layer4_texture)
#endif
#if OWN_TEXTURES > 4
	READ_OWN(1004.0, layer5_texture)
#endif
#if OWN_TEXTURES > 5
	READ_OWN(1005.0, layer6_texture)
#endif
#if OWN_TEXTURES > 6
	READ_OWN(1006.0, layer7_texture)
#endif
#if OWN_TEXTURES > 7
	READ_OWN(1007.0, layer8_texture)
#endif
	return decoded(splatDataTexel(slice, uv, dx, dy));
}

#include "splat_blend.glsl"

void fragment() {
	vec4 base = texture(base_albedo_texture, UV) * base_albedo_color;
#ifdef VERTEX_COLORS
	base *= COLOR;
#endif
	vec2 base_finish = vec2(base_roughness, base_metallic);
#ifdef HAS_FINISH
	base_finish *= texture(base_roughness_texture, UV).gb;
#endif
	float side = FRONT_FACING ? 1.0 : -1.0;
	SplatSurface surface = SplatSurface(FROM_ENGINE(base).rgb, base_finish.x, base_finish.y, NORMAL * side, 1.0, 0.5);
#ifdef HAS_NORMALS
	vec2 bump = texture(base_normal_texture, UV).xy * 2.0 - 1.0;
	vec3 bumped = TANGENT * bump.x + BINORMAL * bump.y + NORMAL * sqrt(max(1.0 - dot(bump, bump), 0.0));
	surface.normal = normalize(mix(NORMAL, bumped, base_normal_scale)) * side;
#endif
	// Paint does not cover occlusion that has UVs of its own, such as a lightmap's.
	float lightmap_occlusion = 1.0;
#ifdef HAS_OCCLUSION
	float base_occlusion = texture(base_ao_texture, base_ao_on_uv2 ? UV2 : UV).r;
	surface.occlusion = base_ao_on_uv2 ? 1.0 : base_occlusion;
	lightmap_occlusion = base_ao_on_uv2 ? base_occlusion : 1.0;
	AO_LIGHT_AFFECT = base_ao_light_affect;
#endif

	SplatPoint here = SplatPoint(NORMAL * side, dFdx(VERTEX), dFdy(VERTEX), level_position, normalize(level_normal),
			dFdx(level_position), dFdy(level_position));
	float painted = inside(image_uvs.xy, fwidth(image_uvs.xy));
	float mask_mip = splatMip(image_uvs.xy * vec2(textureSize(masks, 0).xy), last_mips.x);

#define BLEND(color, finish, u, v, more) { \
		vec3 coordinate = vec3(mix(tiling_uvs.xy, tiling_uvs.zw, finish.z), 1.0); \
		SplatLayer layer = SplatLayer(FROM_ENGINE(color) * vec4(1.0, 1.0, 1.0, painted), finish.x, more[0].x, finish.y, \
				more[0].y, more[0].z, more[0].w, more[1].xy, more[2], more[3], more[1].z, more[4].xyz, vec3(1.0)); \
		SplatFace face = SplatFace(vec2(dot(u, coordinate), dot(v, coordinate)), tiling_uvs.zw, face_tiling.x, face_tiling.y); \
		splatBlendLayer(surface, layer, here, face, more[4].w < 0.0 ? more[1].w : textureLod(masks, vec3(image_uvs.xy, more[4].w), mask_mip).r); \
	}
#if LAYERS > 0
	BLEND(layer1_color, layer1_finish, layer1_u, layer1_v, layer1_more)
#endif
#if LAYERS > 1
	BLEND(layer2_color, layer2_finish, layer2_u, layer2_v, layer2_more)
#endif
#if LAYERS > 2
	BLEND(layer3_color, layer3_finish, layer3_u, layer3_v, layer3_more)
#endif
#if LAYERS > 3
	BLEND(layer4_color, layer4_finish, layer4_u, layer4_v, layer4_more)
#endif
#if LAYERS > 4
	BLEND(layer5_color, layer5_finish, layer5_u, layer5_v, layer5_more)
#endif
#if LAYERS > 5
	BLEND(layer6_color, layer6_finish, layer6_u, layer6_v, layer6_more)
#endif
#if LAYERS > 6
	BLEND(layer7_color, layer7_finish, layer7_u, layer7_v, layer7_more)
#endif
#if LAYERS > 7
	BLEND(layer8_color, layer8_finish, layer8_u, layer8_v, layer8_more)
#endif

#ifdef HAS_DECAL
	vec2 in_decal = (image_uvs.zw - decal_rect.xy) / decal_rect.zw;
	float decal_mip = splatMip(in_decal * vec2(textureSize(decal, 0)), last_mips.y);
	vec4 stamp = FROM_ENGINE(textureLod(decal, in_decal, decal_mip));
	stamp.a *= painted * inside(in_decal, fwidth(in_decal));
	splatBlendDecal(surface, vec4(stamp.rgb * stamp.a, stamp.a));
#ifdef HAS_DECAL_RELIEF
#define PLANE(number) textureLod(decal_relief, vec3(in_decal, float(number)), decal_mip).r
	splatBlendDecalRelief(surface, here, in_decal, vec4(PLANE(0), PLANE(1), PLANE(2), PLANE(3)), stamp.a);
#endif
#endif

	ALBEDO = TO_ENGINE(surface.albedo);
	ROUGHNESS = surface.roughness;
	METALLIC = surface.metallic;
	SPECULAR = base_metallic_specular;
	NORMAL = normalize(surface.normal) * side;
	AO = surface.occlusion * lightmap_occlusion;
#ifdef HAS_EMISSION
	vec3 glow = texture(base_emission_texture, base_emission_on_uv2 ? UV2 : UV).rgb;
	EMISSION = (base_emission_multiplies ? base_emission.rgb * glow : base_emission.rgb + glow) * base_emission_energy_multiplier;
#endif
#ifdef BLENDED
	ALPHA = base.a;
#endif
#ifdef CUT_OUT
	ALPHA = base.a;
	ALPHA_SCISSOR_THRESHOLD = base_alpha_scissor_threshold;
#endif
}
