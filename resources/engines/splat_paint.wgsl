// scripts/translate-blend makes this from shaders/splat_blend.glsl and resources/engines/splat_paint.glsl.

struct SplatSurface {
	albedo: vec3f,
	roughness: f32,
	metallic: f32,
	normal: vec3f,
	occlusion: f32,
	height: f32,
	glow: vec3f
};

struct SplatPoint {
	normal: vec3f,
	dx: vec3f,
	dy: vec3f,
	levelPosition: vec3f,
	levelNormal: vec3f,
	levelDx: vec3f,
	levelDy: vec3f
};

struct SplatLayer {
	color: vec4f,
	roughness: f32,
	metallic: f32,
	softness: f32,
	heightBlend: f32,
	normalStrength: f32,
	variation: f32,
	offset: vec2f,
	turn: vec4f,
	has: vec4f,
	tiling: f32,
	slices: vec4f,
	shares: vec4f,
	adjustments: vec4f,
	changes: vec4f,
	glow: vec4f,
	style: vec3f
};

struct SplatFace {
	meshUv: vec2f,
	planarUv: vec2f,
	automatic: f32,
	metresPerUv: f32
};

struct SplatTexel {
	color: vec4f,
	relief: vec4f,
	finish: vec3f,
	glow: vec3f
};

fn splatRandom( cell: vec2i ) -> f32 {
	var bits: u32 = ( u32( cell.x & 63 ) * 1597334677 ) + ( u32( cell.y & 63 ) * 1013904223 );
	bits = ( bits ^ ( bits >> 15 ) ) * 1821285621;
	return f32( ( bits ^ ( bits >> 13 ) ) & 1023 ) / 1023.0;
}

fn splatNoise( place: vec2f ) -> f32 {
	let cell: vec2i = vec2i( floor( place ) );
	let way: vec2f = smoothstep( vec2f( 0.0 ), vec2f( 1.0 ), fract( place ) );
	return mix( mix( splatRandom( cell ), splatRandom( cell + vec2i( 1, 0 ) ), way.x ), mix( splatRandom( cell + vec2i( 0, 1 ) ), splatRandom( cell + vec2i( 1, 1 ) ), way.x ), way.y );
}

fn splatUnit( way: vec3f ) -> vec3f {
	let squared: f32 = dot( way, way );
	return select( vec3f( 0.0 ), way * inverseSqrt( squared ), squared > 0.0 );
}

fn splatTilt( here: SplatPoint, stored: vec2f, dx: vec2f, dy: vec2f ) -> vec3f {
	let first: vec3f = cross( here.dy, here.normal );
	let second: vec3f = cross( here.normal, here.dx );
	let across: vec3f = ( first * dx.x ) + ( second * dy.x );
	let down: vec3f = ( first * dx.y ) + ( second * dy.y );
	return ( ( splatUnit( across ) * stored.x ) - ( splatUnit( down ) * stored.y ) ) * select( 1.0, -1.0, dot( here.dx, first ) < 0.0 );
}

fn splatSampleMaps( layer: SplatLayer, uv: vec2f, dx: vec2f, dy: vec2f ) -> SplatTexel {
	var band: f32 = 0.0;
	var shade: f32 = 1.0;
	if ( layer.variation > 0.0 ) {
		band = ( splatNoise( uv * 0.5 ) * 8.0 ) * layer.variation;
		shade += ( ( splatNoise( ( uv * 0.25 ) + 17.5 ) - 0.5 ) * 0.3 ) * layer.variation;
	}
	let ofNext: f32 = smoothstep( 0.3, 0.7, fract( band ) );
	let taps: i32 = select( 1, 2, ofNext > 0.0 );
	var sum: SplatTexel = SplatTexel( vec4f( 0.0 ), vec4f( 0.0 ), vec3f( 0.0 ), vec3f( 0.0 ) );
	var tap: i32 = 0;
	while ( true ) {
		let share: f32 = select( ofNext, 1.0 - ofNext, tap == 0 );
		let at: vec2f = uv + ( vec2f( 0.7548777, 0.5698403 ) * ( floor( band ) + f32( tap ) ) );
		var one: SplatTexel = SplatTexel( vec4f( 1.0 ), vec4f( 0.5 ), vec3f( 1.0 ), vec3f( 1.0 ) );
		if ( layer.slices.x >= 0.0 ) {
			one.color = splatColorTexel( layer.slices.x, at * layer.shares.x, dx * layer.shares.x, dy * layer.shares.x );
		}
		if ( SPLAT_EFFECTS && ( layer.slices.w >= 0.0 ) ) {
			one.glow = splatColorTexel( layer.slices.w, at * layer.shares.w, dx * layer.shares.w, dy * layer.shares.w ).rgb;
		}
		var second: vec4f = vec4f( 1.0 );
		var third: vec4f = vec4f( 1.0 );
		if ( layer.slices.y >= 0.0 ) {
			second = splatDataTexel( layer.slices.y, at * layer.shares.y, dx * layer.shares.y, dy * layer.shares.y );
		}
		if ( layer.slices.z >= 0.0 ) {
			third = splatDataTexel( layer.slices.z, at * layer.shares.z, dx * layer.shares.z, dy * layer.shares.z );
		}
		one.relief = second;
		one.finish = third.rgb;
		if ( SPLAT_ARRAYS ) {
			let hasHeightInColor: bool = ( layer.has.y > 0.0 ) && ( layer.slices.z < 0.0 );
			one.relief = vec4f( second.a, second.g, select( third.a, one.color.a, hasHeightInColor ), 1.0 );
			one.finish = vec3f( second.b, second.r, third.r );
			one.color.a = select( one.color.a, 1.0, hasHeightInColor );
		}
		one.relief = vec4f( select( vec2f( 0.5 ), one.relief.xy, layer.slices.y >= 0.0 ), one.relief.zw );
		sum.color += ( one.color * vec4f( vec3f( shade ), 1.0 ) ) * share;
		sum.relief += one.relief * share;
		sum.finish += one.finish * share;
		sum.glow += one.glow * share;
		tap = tap + 1;
		if ( tap < taps ) {
			continue;
		}
		break;
	}
	return sum;
}

fn splatTurned( layer: SplatLayer, uv: vec2f ) -> vec2f {
	return vec2f( dot( layer.turn.xy, uv ), dot( layer.turn.zw, uv ) );
}

fn splatSampleProjection( layer: SplatLayer, here: SplatPoint, projected: vec2f, projectedDx: vec2f, projectedDy: vec2f ) -> SplatTexel {
	let uv: vec2f = splatTurned( layer, projected ) + layer.offset;
	let dx: vec2f = splatTurned( layer, projectedDx );
	let dy: vec2f = splatTurned( layer, projectedDy );
	var texel: SplatTexel = splatSampleMaps( layer, uv, dx, dy );
	var height: f32 = mix( 0.5, texel.relief.z, layer.has.y );
	if ( ( layer.has.y == 0.0 ) && ( layer.heightBlend > 0.0 ) ) {
		let bumps: f32 = ( 0.6 * splatNoise( uv * 6.0 ) ) + ( 0.4 * splatNoise( uv * 19.0 ) );
		height = clamp( 0.5 + ( ( ( bumps - 0.5 ) * 2.0 ) * max( 1.0 - ( 8.0 * max( length( dx ), length( dy ) ) ), 0.0 ) ), 0.0, 1.0 );
	}
	texel.relief = vec4f( splatTilt( here, ( texel.relief.xy * 2.0 ) - 1.0, dx, dy ), height );
	return texel;
}

fn splatProjected( axis: vec3f, place: vec3f ) -> vec2f {
	return vec2f( ( place.x * ( axis.y + axis.z ) ) - ( place.z * axis.x ), mix( -place.y, place.z, abs( axis.y ) ) );
}

fn splatSample( layer: SplatLayer, here: SplatPoint, isTriplanar: bool, uv: vec2f, dx: vec2f, dy: vec2f ) -> SplatTexel {
	let size: vec3f = abs( here.levelNormal );
	let excess: vec3f = splatUnit( max( size - ( 0.75 * max( size.x, max( size.y, size.z ) ) ), vec3f( 0.0 ) ) );
	var left: vec3f = select( vec3f( 1.0, 0.0, 0.0 ), excess * excess, isTriplanar );
	var sum: SplatTexel = SplatTexel( vec4f( 0.0 ), vec4f( 0.0 ), vec3f( 0.0 ), vec3f( 0.0 ) );
	var projections: i32 = i32( dot( sign( left ), vec3f( 1.0 ) ) );
	while ( true ) {
		let chosen: vec3f = select( select( vec3f( 0.0, 0.0, 1.0 ), vec3f( 0.0, 1.0, 0.0 ), left.y > 0.0 ), vec3f( 1.0, 0.0, 0.0 ), left.x > 0.0 );
		let share: f32 = dot( left, chosen );
		left *= 1.0 - chosen;
		let axis: vec3f = chosen * sign( here.levelNormal );
		var one: SplatTexel = splatSampleProjection( layer, here, select( uv, splatProjected( axis, here.levelPosition ), isTriplanar ), select( dx, splatProjected( axis, here.levelDx ), isTriplanar ), select( dy, splatProjected( axis, here.levelDy ), isTriplanar ) );
		sum.color += one.color * share;
		sum.relief += one.relief * share;
		sum.finish += one.finish * share;
		sum.glow += one.glow * share;
		projections = projections - 1;
		if ( projections > 0 ) {
			continue;
		}
		break;
	}
	return sum;
}

fn splatStrength( layer: SplatLayer, weight: f32, width: f32, rise: f32 ) -> f32 {
	let edge: f32 = mix( max( 2.0 * width, 0.02 ), 0.5, layer.softness );
	return smoothstep( 0.5 - edge, 0.5 + edge, weight + ( ( ( layer.heightBlend * rise ) * 2.0 ) * min( weight, 1.0 - weight ) ) );
}

fn splatAdjusted( color: vec3f, adjustments: vec4f ) -> vec3f {
	let grey: vec3f = vec3f( 0.5773503 );
	let turned: vec3f = mix( grey * dot( grey, color ), color, cos( adjustments.x ) ) + ( cross( grey, color ) * sin( adjustments.x ) );
	let saturated: vec3f = mix( vec3f( dot( turned, vec3f( 0.2126, 0.7152, 0.0722 ) ) ), turned, adjustments.y );
	return min( 0.214 * pow( max( saturated * adjustments.z, vec3f( 0.0001 ) ) / 0.214, vec3f( adjustments.w ) ), vec3f( 1.0 ) );
}

fn splatCombined( under: vec3f, color: vec3f, blend: f32 ) -> vec3f {
	let product: vec3f = under * color;
	let overlay: vec3f = mix( 2.0 * product, ( 2.0 * ( ( under + color ) - product ) ) - 1.0, step( vec3f( 0.5 ), under ) );
	return select( select( overlay, product, blend == 1.0 ), color, blend == 0.0 );
}

fn splatBlendTexel( surface: ptr<function, SplatSurface>, layer: SplatLayer, texel: SplatTexel, meshNormal: vec3f, weight: f32, width: f32 ) {
	let color: vec4f = texel.color * layer.color;
	let coverage: f32 = splatStrength( layer, weight, width, texel.relief.w - ( *surface ).height ) * color.a;
	let tilt: vec3f = texel.relief.xyz;
	let normal: vec3f = normalize( ( meshNormal * sqrt( max( 1.0 - dot( tilt, tilt ), 0.0001 ) ) ) + ( tilt * layer.normalStrength ) );
	var albedo: vec3f = color.rgb;
	var mapped: f32 = texel.finish.y;
	var shares: vec4f = vec4f( coverage );
	if ( SPLAT_EFFECTS ) {
		albedo = splatCombined( ( *surface ).albedo, splatAdjusted( albedo, layer.adjustments ), layer.style.z );
		mapped = mix( layer.style.x, layer.style.y, mapped );
		shares *= layer.changes;
		( *surface ).glow = mix( ( *surface ).glow, layer.glow.rgb * texel.glow, coverage * layer.glow.w );
	}
	( *surface ).albedo = mix( ( *surface ).albedo, albedo, shares.x );
	( *surface ).roughness = mix( ( *surface ).roughness, layer.roughness * mapped, shares.z );
	( *surface ).metallic = mix( ( *surface ).metallic, layer.metallic * texel.finish.z, shares.w );
	( *surface ).normal = mix( ( *surface ).normal, normal, shares.y * layer.has.x );
	( *surface ).occlusion = mix( ( *surface ).occlusion, texel.finish.x, shares.y * max( layer.has.x, layer.has.z ) );
	( *surface ).height = mix( ( *surface ).height, texel.relief.w, shares.y );
}

fn splatTilingOn( face: SplatFace, layer: SplatLayer ) -> f32 {
	let automatic: f32 = round( face.automatic );
	return select( select( select( 2.0, 0.0, layer.tiling == 4.0 ), automatic, automatic < 3.0 ), layer.tiling, layer.tiling < 3.0 );
}

fn splatBlendLayer( surface: ptr<function, SplatSurface>, layer: SplatLayer, here: SplatPoint, face: SplatFace, weight: f32 ) {
	let tiling: f32 = splatTilingOn( face, layer );
	let uv: vec2f = select( face.planarUv, face.meshUv * mix( 1.0, face.metresPerUv, layer.has.w ), tiling == 0.0 );
	let dx: vec2f = dpdx( uv );
	let dy: vec2f = dpdy( uv );
	let width: f32 = fwidth( weight );
	if ( ( splatStrength( layer, weight, width, 1.0 ) * layer.color.a ) > 0.0 ) {
		splatBlendTexel( surface, layer, splatSample( layer, here, tiling == 2.0, uv, dx, dy ), here.normal, weight, width );
	}
}

fn splatMip( texel: vec2f, last: f32 ) -> f32 {
	let steps: vec2f = vec2f( length( dpdx( texel ) ), length( dpdy( texel ) ) );
	return min( log2( max( max( min( steps.x, steps.y ), max( steps.x, steps.y ) / 2.0 ), 1.0 ) ), last );
}

fn splatBlendDecal( surface: ptr<function, SplatSurface>, premultipliedColor: vec4f ) {
	( *surface ).albedo = ( ( *surface ).albedo * ( 1.0 - premultipliedColor.a ) ) + premultipliedColor.rgb;
	( *surface ).metallic *= 1.0 - premultipliedColor.a;
	( *surface ).glow *= 1.0 - premultipliedColor.a;
}

fn splatFlatten( surface: ptr<function, SplatSurface>, here: SplatPoint, share: f32 ) {
	( *surface ).normal = mix( ( *surface ).normal, here.normal, share );
	( *surface ).occlusion = mix( ( *surface ).occlusion, 1.0, share );
	( *surface ).height = mix( ( *surface ).height, 0.5, share );
}

fn splatBlendDecalRelief( surface: ptr<function, SplatSurface>, here: SplatPoint, maskUv: vec2f, planes: vec4f, alpha: f32 ) {
	( *surface ).normal += splatTilt( here, ( planes.xy * 2.0 ) - 1.0, dpdx( maskUv ), dpdy( maskUv ) ) * alpha;
	( *surface ).roughness += ( planes.z - ( ( *surface ).roughness * planes.w ) ) * alpha;
}

struct SplatVaryings {
	imageUvs: vec4f,
	tilingUvs: vec4f,
	face: vec2f,
	position: vec3f,
	normal: vec3f
};

fn splatInside( uv: vec2f ) -> f32 {
	let inside: vec2f = step( abs( uv - 0.5 ), 0.5 + fwidth( uv ) );
	return inside.x * inside.y;
}

fn splatBlendLayers( surface: ptr<function, SplatSurface>, at: SplatVaryings, here: SplatPoint, begin: i32, end: i32 ) {
	let ofMasks: vec4f = splatField( 0 );
	let painted: f32 = splatInside( at.imageUvs.xy );
	let maskMip: f32 = splatMip( at.imageUvs.xy * ofMasks.xy, ofMasks.z );
	for ( var index: i32 = begin; index < end; index = index + 1 ) {
		let first: i32 = 3 + ( 12 * index );
		let finish: vec4f = splatField( first + 1 );
		let more: vec4f = splatField( first + 2 );
		let style: vec4f = splatField( first + 11 );
		var layer: SplatLayer = SplatLayer( splatField( first ) * vec4f( 1.0, 1.0, 1.0, painted ), finish.x, finish.y, finish.z, finish.w, more.x, more.y, more.zw, splatField( first + 3 ), splatField( first + 4 ), style.w, splatField( first + 5 ), vec4f( 1.0 ), splatField( first + 8 ), splatField( first + 9 ), splatField( first + 10 ), style.xyz );
		let across: vec4f = splatField( first + 6 );
		let down: vec4f = splatField( first + 7 );
		let source: vec3f = vec3f( at.tilingUvs.zw, 1.0 );
		var face: SplatFace = SplatFace( at.tilingUvs.xy, vec2f( dot( across.xyz, source ), dot( down.xyz, source ) ), at.face.x, at.face.y );
		splatBlendLayer( surface, layer, here, face, select( splatMaskTexel( across.w, at.imageUvs.xy, maskMip ).r, down.w, across.w < 0.0 ) );
	}
}

fn splatPainted( base: SplatSurface, at: SplatVaryings, meshNormal: vec3f, place: vec3f, facing: f32 ) -> SplatSurface {
	var result: SplatSurface = base;
	let levelDx: vec3f = dpdx( at.position );
	let levelDy: vec3f = dpdy( at.position );
	let levelNormal: vec3f = select( cross( splatUnit( levelDx ), splatUnit( levelDy ) ) * facing, at.normal, dot( at.normal, at.normal ) > 0.0 );
	var here: SplatPoint = SplatPoint( meshNormal, dpdx( place ), dpdy( place ), at.position, normalize( levelNormal ), levelDx, levelDy );
	splatBlendLayers( &result, at, here, 0, SPLAT_LAYERS_UNDER_DECALS );
	if ( SPLAT_DECAL ) {
		let ofDecals: vec4f = splatField( 1 );
		let decalRect: vec4f = splatField( 2 );
		let inDecal: vec2f = ( at.imageUvs.zw - decalRect.xy ) / decalRect.zw;
		let mip: f32 = splatMip( inDecal * ofDecals.xy, ofDecals.z );
		let stamp: vec4f = splatDecalTexel( 0.0, inDecal, mip );
		let alpha: f32 = ( stamp.a * splatInside( at.imageUvs.xy ) ) * splatInside( inDecal );
		splatBlendDecal( &result, vec4f( stamp.rgb * alpha, alpha ) );
		if ( SPLAT_FLATTENS ) {
			splatFlatten( &result, here, splatReliefTexel( 4.0, inDecal, mip ).r * alpha );
		}
		if ( SPLAT_RELIEF ) {
			let planes: vec4f = vec4f( splatReliefTexel( 0.0, inDecal, mip ).r, splatReliefTexel( 1.0, inDecal, mip ).r, splatReliefTexel( 2.0, inDecal, mip ).r, splatReliefTexel( 3.0, inDecal, mip ).r );
			splatBlendDecalRelief( &result, here, inDecal, planes, alpha );
		}
	}
	if ( SPLAT_LAYERS_UNDER_DECALS < SPLAT_LAYERS ) {
		splatBlendLayers( &result, at, here, SPLAT_LAYERS_UNDER_DECALS, SPLAT_LAYERS );
	}
	return result;
}
