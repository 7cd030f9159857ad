#pragma once

#include <QByteArray>

#include <glm/glm.hpp>

#include <functional>
#include <span>

namespace daub {

// Radiance's HDR format. stb_image reads it too, but never returns from a file that is cut short.

bool isRadiance(const QByteArray& file);
glm::ivec2 radianceSize(const QByteArray& file);
/// Hands over the rows of linear values, from the top.
void readRadianceRows(const QByteArray& file, const std::function<void(int y, std::span<const glm::vec4>)>& take);

} // namespace daub
