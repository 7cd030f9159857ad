#pragma once

#include "core/base/geometry.h"

#include <QByteArray>
#include <QString>

#include <map>
#include <vector>

namespace daub {

/// A splat, positioned in world space.
struct TestSplat {
    glm::vec3 position{};
    glm::vec3 color{1};
    float size = 0.05F;
    float opacity = 0.99F;
    glm::vec3 normal{0}; ///< Zero for a round splat. Otherwise it is a fifth as thick along this.
};

/// The inside of a room of 4 × 2.5 × 3 m from the origin, with a window from (1, 1, 3) to (2, 2, 3).
std::vector<TestSplat> scannedRoom();
std::vector<TestSplat> movedSplats(std::vector<TestSplat> splats, const glm::dmat4& motion);

QByteArray plyOf(const std::vector<TestSplat>& splats);

/// A file of each format, by file name. Each holds one half opaque red splat of 0.1 m that shows at (1, 2, 3).
std::map<QString, QByteArray> oneSplatInEachFormat();

} // namespace daub
