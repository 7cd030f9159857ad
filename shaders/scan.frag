in vec2 place;
flat in vec4 color;

out vec4 fragment;

void main()
{
    // The Gaussian is lowered so that it reaches 0 at the rim. Scans are made for blending in sRGB.
    const float atRim = exp(-4.0);
    float alpha = color.a * max(exp(-4.0 * dot(place, place)) - atRim, 0.0) / (1.0 - atRim);
    fragment = vec4(color.rgb, 1.0) * alpha;
}
