// Draws each Gaussian splat as the rectangle round the ellipse that it makes in the picture.

layout(location = 0) in int corner; // Four for each splat of a batch.

uniform usampler2D splats; // Two texels per splat, with the bytes of a Gaussian.
uniform usampler2D order;
uniform int count;
uniform int firstRank;
uniform int batchSize;
uniform mat4 viewFromScan;
uniform mat4 clipFromView;
uniform vec4 cutPlane;
uniform vec2 pictureSize;
uniform vec2 sizeCoding; // The logarithm of the smallest size, and of a step.

out vec2 place; // The offset from the splat's centre, of length 1 at the rim.
flat out vec4 color;

ivec2 texelOf(int index)
{
    return ivec2(index & 4095, index >> 12);
}

vec3 turned(vec3 vector, vec4 rotation)
{
    return vector + 2.0 * cross(rotation.xyz, cross(rotation.xyz, vector) + rotation.w * vector);
}

void main()
{
    gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
    int rank = firstRank + gl_InstanceID * batchSize + (corner >> 2);
    if (rank >= count)
        return;
    int index = int(texelFetch(order, texelOf(rank), 0).r);
    uvec4 first = texelFetch(splats, texelOf(2 * index), 0);
    vec4 position = vec4(uintBitsToFloat(first.xyz), 1.0);
    vec3 inView = vec3(viewFromScan * position);
    if (inView.z > -1e-3 || dot(cutPlane, position) > 0.0)
        return;

    uvec4 second = texelFetch(splats, texelOf(2 * index + 1), 0);
    vec3 sizes = exp(sizeCoding.x + sizeCoding.y * vec3(second.x & 0xFFFFu, second.x >> 16, second.y & 0xFFFFu));
    vec4 rotation = normalize(vec4(ivec4(second.zzww << uvec4(16, 0, 16, 0)) >> 16));
    vec4 backwards = vec4(-rotation.xyz, rotation.w);

    // How far the picture moves along x and y, in pixels, for a standard deviation along each of the splat's axes.
    vec4 centre = clipFromView * vec4(inView, 1.0);
    float pixels = pictureSize.y * clipFromView[1][1] / (2.0 * centre.w);
    vec2 slant = inView.xy * -clipFromView[2][3] / centre.w; // 0 without perspective.
    vec3 alongX = turned(vec3(1.0, 0.0, slant.x) * mat3(viewFromScan), backwards) * sizes * pixels;
    vec3 alongY = turned(vec3(0.0, 1.0, slant.y) * mat3(viewFromScan), backwards) * sizes * pixels;

    // A splat under a pixel across is kept with a chance equal to its area, so that many of them still cover the same.
    // Its radius is sqrt(8) deviations, as below. The random number is a multiplicative hash of its index.
    float squaredDiameter = 32.0 * (dot(alongX, alongX) + dot(alongY, alongY));
    if (float((uint(index) * 2654435761u) >> 8) / 16777216.0 > squaredDiameter)
        return;

    // The blur keeps the smallest splats from falling between the pixels.
    const float blur = 0.3;
    vec3 covariance = vec3(dot(alongX, alongX) + blur, dot(alongX, alongY), dot(alongY, alongY) + blur);
    float mean = (covariance.x + covariance.z) / 2.0;
    float spread = length(vec2((covariance.x - covariance.z) / 2.0, covariance.y));
    vec2 radii = min(sqrt(8.0 * max(mean + vec2(spread, -spread), blur)), min(pictureSize.x, pictureSize.y));
    float angle = spread > 0.0 ? atan(2.0 * covariance.y, covariance.x - covariance.z) / 2.0 : 0.0;
    vec2 major = vec2(cos(angle), sin(angle));

    centre /= centre.w;
    // Far to the side a splat would be stretched over all of the picture.
    if (max(abs(centre.x), abs(centre.y)) > 2.0)
        return;
    place = vec2(corner & 1, corner >> 1 & 1) * 2.0 - 1.0;
    color = vec4(first.wwww >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
    vec2 offset = mat2(major, vec2(-major.y, major.x)) * (place * radii);
    gl_Position = vec4(centre.xy + 2.0 * offset / pictureSize, clamp(centre.z, -1.0, 0.999999), 1.0);
}
