flat in vec4 color;

out vec4 fragment;

void main()
{
    fragment = vec4(color.rgb, 1.0);
}
