#include "core/base/version.h"

namespace daub {

QString version()
{
    return QStringLiteral(DAUB_VERSION);
}

} // namespace daub
