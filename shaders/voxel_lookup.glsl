// A texel holds a block of 4 x 4 x 4 voxels: bit x + 4y + 16z, with the low half in red.
uniform usampler3D voxels;

uvec2 blockAt(ivec3 voxel)
{
    return texelFetch(voxels, voxel >> 2, 0).rg;
}

bool isSet(uvec2 block, ivec3 voxel)
{
    int bit = (voxel.x & 3) + 4 * (voxel.y & 3) + 16 * (voxel.z & 3);
    return ((bit < 32 ? block.x : block.y) >> (bit & 31) & 1u) == 1u;
}
