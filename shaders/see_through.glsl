// See Frame::makeSeeThrough.
uniform bool isOpaque;
uniform bool isChequered;

vec4 seeThrough(vec4 color)
{
    if (isChequered && (int(gl_FragCoord.x) + int(gl_FragCoord.y) & 1) == 0)
        discard;
    return isOpaque ? color / color.a : color;
}
