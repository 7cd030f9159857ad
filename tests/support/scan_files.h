#pragma once

#include "core/base/geometry.h"

#include <QByteArray>
#include <QString>

#include <map>
#include <vector>

namespace daub {

/// A round splat, positioned in world space.
struct TestSplat {
    glm::vec3 position{};
    glm::vec3 color{1};
    float size = 0.05F;
    float opacity = 0.99F;
};

QByteArray plyOf(const std::vector<TestSplat>& splats);

/// A file of each format, by file name. Each holds one half opaque red splat of 0.1 m that shows at (1, 2, 3).
std::map<QString, QByteArray> oneSplatInEachFormat();

} // namespace daub
