#pragma once

#include "widgets/render/gl/gl_objects.h"

#include <map>
#include <span>

namespace daub {

/// One growing buffer of 32-bit words that shaders read through two buffer textures: word by word, and as vec4s.
class GpuHeap {
public:
    /// An offset in words, always a multiple of four.
    using Address = std::uint32_t;

    /// Owns a range of words, and frees it when destroyed. It must not outlive the heap.
    class Block {
    public:
        Block() = default;
        Block(Block&& other) noexcept { *this = std::move(other); }
        Block& operator=(Block&& other) noexcept;
        ~Block();

        explicit operator bool() const { return m_heap != nullptr; }
        Address address() const { return m_address; }
        std::size_t bytes() const { return m_words * sizeof(std::uint32_t); }

    private:
        friend class GpuHeap;

        GpuHeap* m_heap = nullptr;
        Address m_address = 0;
        std::uint32_t m_words = 0;
    };

    GpuHeap();
    Q_DISABLE_COPY_MOVE(GpuHeap)

    /// The heap's largest possible size.
    std::size_t limitBytes() const { return m_mostWords * sizeof(std::uint32_t); }
    /// The first block is at address 0. Throws GpuOutOfMemory.
    Block allocate(std::size_t words);
    void write(Address address, std::span<const std::uint32_t> words);
    Block add(std::span<const std::uint32_t> words);
    /// The bytes written since the last call.
    std::size_t takeWrittenBytes() { return std::exchange(m_writtenBytes, 0); }

    void bind(int wordUnit, int vectorUnit) const;

private:
    void grow(std::size_t byWords);
    void release(Address address, std::uint32_t words);

    Gl& m_gl = currentGl();
    GlBuffer m_buffer;
    GlTexture m_wordView;
    GlTexture m_vectorView;
    std::size_t m_words = 0;
    std::size_t m_mostWords = 0;
    std::size_t m_writtenBytes = 0;
    std::map<Address, std::uint32_t> m_gaps; ///< The free ranges, as sizes by address. No two are adjacent.
};

} // namespace daub
