layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec4 vertexNormal;
layout(location = 2) in vec4 vertexTangent;
layout(location = 3) in vec4 vertexUvs;
layout(location = 4) in vec4 vertexColor;
layout(location = 5) in uint vertexFace;

uniform mat4 clipFromEye;
uniform vec3 eyeInLevel;
uniform float cutHeight;

out vec3 position;
out vec3 meshNormal;
out vec4 meshTangent;
out vec4 uvs;
centroid out vec4 tint;

#if PAINTED
// paint_lookup.glsl explains these.
uniform usamplerBuffer heapWords;
uniform samplerBuffer heapVectors;
flat out uvec2 faceNumberAndRecord;
flat out vec4 faceFacts;
out vec4 canvasAndPlanar;
centroid out vec2 texelOnFace;
#endif

void main()
{
    position = vertexPosition - eyeInLevel;
    meshNormal = vertexNormal.xyz;
    meshTangent = vertexTangent;
    uvs = vertexUvs;
    tint = vertexColor;
#if PAINTED
    faceNumberAndRecord = uvec2(vertexFace, texelFetch(heapWords, 28 + int(vertexFace)).r);
    int record = int(faceNumberAndRecord.y) / 4;
    vec4 point = vec4(vertexPosition, 1.0);
    canvasAndPlanar = vec4(dot(texelFetch(heapVectors, record), point), dot(texelFetch(heapVectors, record + 1), point),
                           dot(texelFetch(heapVectors, record + 2).xyz, vertexPosition),
                           dot(texelFetch(heapVectors, record + 3).xyz, vertexPosition));
    texelOnFace = canvasAndPlanar.xy;
    faceFacts = texelFetch(heapVectors, record + 4);
#endif
    gl_ClipDistance[0] = cutHeight - position.y;
    gl_Position = clipFromEye * vec4(position, 1.0);
}
