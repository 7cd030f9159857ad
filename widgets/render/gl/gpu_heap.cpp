#include "widgets/render/gl/gpu_heap.h"

namespace daub {

GpuHeap::Block& GpuHeap::Block::operator=(Block&& other) noexcept
{
    std::swap(m_heap, other.m_heap);
    std::swap(m_address, other.m_address);
    std::swap(m_words, other.m_words);
    return *this;
}

GpuHeap::Block::~Block()
{
    if (m_heap)
        m_heap->release(m_address, m_words);
}

GpuHeap::GpuHeap()
{
    // Addresses fit in 28 bits, so that a word that stores one has four bits left for a tag.
    constexpr GLint mostAddresses = 1 << 28;
    GLint most = 0;
    m_gl.glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &most);
    m_mostWords = std::min(most, mostAddresses) / 4 * 4;
}

GpuHeap::Block GpuHeap::allocate(std::size_t words)
{
    words = std::max<std::size_t>((words + 3) / 4 * 4, 4);
    const auto findGap = [&] {
        return std::ranges::find_if(m_gaps, [&](const auto& gap) { return gap.second >= words; });
    };
    if (findGap() == m_gaps.end())
        grow(words);
    const auto [address, size] = *findGap();
    m_gaps.erase(address);
    if (size > words)
        m_gaps[Address(address + words)] = std::uint32_t(size - words);

    Block block;
    std::tie(block.m_heap, block.m_address, block.m_words) = std::tuple(this, address, std::uint32_t(words));
    return block;
}

void GpuHeap::write(Address address, std::span<const std::uint32_t> words)
{
    m_gl.glBindBuffer(GL_TEXTURE_BUFFER, m_buffer);
    m_gl.glBufferSubData(GL_TEXTURE_BUFFER, GLintptr(address * sizeof(std::uint32_t)), GLsizeiptr(words.size_bytes()),
                         words.data());
    m_writtenBytes += words.size_bytes();
}

GpuHeap::Block GpuHeap::add(std::span<const std::uint32_t> words)
{
    Block block = allocate(words.size());
    write(block.address(), words);
    return block;
}

void GpuHeap::bind(int wordUnit, int vectorUnit) const
{
    for (const auto& [unit, view, format] :
         {std::tuple(wordUnit, GLuint(m_wordView), GL_R32UI), {vectorUnit, m_vectorView, GL_RGBA32F}}) {
        m_gl.glActiveTexture(GL_TEXTURE0 + unit);
        m_gl.glBindTexture(GL_TEXTURE_BUFFER, view);
        m_gl.glTexBuffer(GL_TEXTURE_BUFFER, format, m_buffer);
    }
}

void GpuHeap::grow(std::size_t byWords)
{
    constexpr std::size_t leastWords = 1 << 20;
    const std::size_t words = std::min(std::max({m_words * 2, m_words + byWords, leastWords}), m_mostWords);
    if (words < m_words + byWords)
        throw GpuOutOfMemory();
    GlBuffer larger;
    m_gl.glBindBuffer(GL_COPY_WRITE_BUFFER, larger);
    m_gl.glBufferData(GL_COPY_WRITE_BUFFER, GLsizeiptr(words * sizeof(std::uint32_t)), nullptr, GL_DYNAMIC_DRAW);
    checkGpuMemory();
    if (m_words > 0) {
        m_gl.glBindBuffer(GL_COPY_READ_BUFFER, m_buffer);
        m_gl.glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0,
                                 GLsizeiptr(m_words * sizeof(std::uint32_t)));
    }
    m_buffer = std::move(larger);
    release(Address(m_words), std::uint32_t(words - m_words));
    m_words = words;
}

void GpuHeap::release(Address address, std::uint32_t words)
{
    if (const auto after = m_gaps.extract(address + words))
        words += after.mapped();
    const auto next = m_gaps.lower_bound(address);
    if (const auto before = next == m_gaps.begin() ? m_gaps.end() : std::prev(next);
        before != m_gaps.end() && before->first + before->second == address)
        before->second += words;
    else
        m_gaps[address] = words;
}

} // namespace daub
