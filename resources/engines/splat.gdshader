// Daub's blend over a glTF material. splat_materials.gd puts the defines of each material in front of this, and the code of
// its layers in the place of the three lines that say so.
shader_type spatial;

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
#ifdef HAS_ALBEDO
uniform sampler2D base_albedo_texture : source_color, hint_default_white, BASE_SAMPLER;
#endif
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
uniform sampler2DArray layer_colors : source_color, filter_linear_mipmap_anisotropic, repeat_enable;
uniform sampler2DArray layer_data : filter_linear_mipmap_anisotropic, repeat_enable;
#ifdef HAS_DECAL
uniform sampler2D decal : source_color, hint_default_transparent, filter_linear_mipmap, repeat_disable;
#endif
#ifdef HAS_DECAL_RELIEF
uniform sampler2DArray decal_relief : filter_linear_mipmap, repeat_disable;
#endif
uniform vec4 decal_rect = vec4(0.0, 0.0, 1.0, 1.0);
uniform mat4 level_from_object = mat4(1.0);
uniform mat3 level_from_normal = mat3(1.0);

// The layers' uniforms.

varying vec4 image_uvs; // In the masks, and in the decals.
varying vec4 tiling_uvs; // The mesh's own, and those that the planar ones come from.
varying vec4 face_tiling; // In zw: the place in the piece of the atlas, from 0 to 1.
varying vec3 level_position;
varying vec3 level_normal;

void vertex() {
	image_uvs = vec4(MASK_UV, DECAL_UV);
	tiling_uvs = vec4(UV, PLANAR_UV);
	face_tiling = vec4(0.0, 1.0, 0.0, 0.0);
#ifdef TILING_UV
	face_tiling.xy = TILING_UV;
#endif
#ifdef PIECE_UV
	face_tiling.zw = PIECE_UV;
#endif
	level_position = (level_from_object * vec4(VERTEX, 1.0)).xyz;
	level_normal = level_from_normal * NORMAL;
	UV = UV * base_uv1_scale.xy + base_uv1_offset.xy;
}

// Multisampling reads a little outside a triangle, which is not outside the painted area.
float inside(vec2 point, vec2 width) {
	vec2 within = step(abs(point - 0.5), 0.5 + width);
	return within.x * within.y;
}

// With multisampling, the centre of a pixel at a triangle's edge may lie in another piece of an atlas. This moves it back.
vec4 kept_in_piece(vec4 uvs, vec2 in_piece) {
	vec2 steps = fwidth(in_piece);
	vec2 pixels_beyond = (in_piece - clamp(in_piece, 0.0, 1.0)) / (steps + step(steps, vec2(0.0)));
	return uvs - pixels_beyond.xyxy * fwidth(uvs);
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

vec4 splatColorTexel(float slice, vec2 uv, vec2 dx, vec2 dy) {
	return FROM_ENGINE(textureGrad(layer_colors, vec3(uv, slice), dx, dy));
}

vec4 splatDataTexel(float slice, vec2 uv, vec2 dx, vec2 dy) {
	return textureGrad(layer_data, vec3(uv, slice), dx, dy);
}

#include "splat_blend.glsl"

void fragment() {
	vec4 base = base_albedo_color;
#ifdef HAS_ALBEDO
	base *= texture(base_albedo_texture, UV);
#endif
#ifdef VERTEX_COLORS
	base *= COLOR;
#endif
	vec2 base_finish = vec2(base_roughness, base_metallic);
#ifdef HAS_FINISH
	base_finish *= texture(base_roughness_texture, UV).gb;
#endif
	float side = FRONT_FACING ? 1.0 : -1.0;
	SplatSurface surface = SplatSurface(FROM_ENGINE(base).rgb, base_finish.x, base_finish.y, NORMAL * side, 1.0, 0.5, vec3(0.0));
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
	vec4 in_images = kept_in_piece(image_uvs, face_tiling.zw);
	float painted = inside(in_images.xy, fwidth(image_uvs.xy));
	float mask_mip = splatMip(image_uvs.xy * vec2(textureSize(masks, 0).xy), LAST_MASK_MIP);

	// The layers' blending.

#ifdef HAS_DECAL
	vec2 in_decal = (in_images.zw - decal_rect.xy) / decal_rect.zw;
	float decal_mip = splatMip(image_uvs.zw / decal_rect.zw * vec2(textureSize(decal, 0)), LAST_DECAL_MIP);
	vec4 stamp = FROM_ENGINE(textureLod(decal, in_decal, decal_mip));
	stamp.a *= painted * inside(in_decal, fwidth(in_decal));
	splatBlendDecal(surface, vec4(stamp.rgb * stamp.a, stamp.a));
#ifdef HAS_DECAL_RELIEF
#define PLANE(number) textureLod(decal_relief, vec3(in_decal, float(number)), decal_mip).r
#ifdef DECALS_FLATTEN
	splatFlatten(surface, here, PLANE(4) * stamp.a);
#endif
	splatBlendDecalRelief(surface, here, image_uvs.zw, vec4(PLANE(0), PLANE(1), PLANE(2), PLANE(3)), stamp.a);
#endif
#endif

	// The blending of the layers over the decals.

	ALBEDO = TO_ENGINE(surface.albedo);
	ROUGHNESS = surface.roughness;
	METALLIC = surface.metallic;
	SPECULAR = base_metallic_specular;
	NORMAL = normalize(surface.normal) * side;
	AO = surface.occlusion * lightmap_occlusion;
	vec3 glow = vec3(0.0);
#ifdef HAS_EMISSION
	glow = texture(base_emission_texture, base_emission_on_uv2 ? UV2 : UV).rgb;
	glow = (base_emission_multiplies ? base_emission.rgb * glow : base_emission.rgb + glow) * base_emission_energy_multiplier;
	EMISSION = glow;
#endif
#ifdef HAS_GLOW
	glow = FROM_ENGINE(vec4(glow, 1.0)).rgb + surface.glow;
	EMISSION = TO_ENGINE(glow);
#endif
#ifdef BLENDED
	ALPHA = base.a;
#endif
#ifdef CUT_OUT
	ALPHA = base.a;
	ALPHA_SCISSOR_THRESHOLD = base_alpha_scissor_threshold;
#endif
}
