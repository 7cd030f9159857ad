#pragma once

#include "widgets/render/frame/frame.h"

namespace daub {

/// Draws one kind of thing into a picture.
class Pass {
public:
    virtual ~Pass() = default;

    /// Draws the pass. OpenGL must be in the state of setUsualState, and is left in it.
    void run(const Frame& frame);

private:
    /// May change any state that setUsualState sets.
    virtual void draw(const Frame& frame) = 0;
};

/// What every pass starts from: depths are tested and written, nothing is blended or culled, only the frame's region is
/// drawn to, and no program, vertex array or sampler is bound.
void setUsualState(const Frame& frame);

} // namespace daub
