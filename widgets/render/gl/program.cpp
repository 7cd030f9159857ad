#include "widgets/render/gl/program.h"

#include "core/base/error.h"
#include "core/base/io/files.h"

#include <numeric>

namespace daub {

namespace {

QByteArray source(const QString& file)
{
    QByteArray text;
    for (const QByteArray& line : readFile(":/shaders/" + file).split('\n'))
        text += line.startsWith("#include") ? source(line.split('"').value(1)) : line + '\n';
    return text;
}

} // namespace

Program::Program(const QString& vertexFile, const QString& fragmentFile, const QByteArray& defines)
{
    const QByteArray head = "#version 330 core\n" + defines;
    if (!m_program.addShaderFromSourceCode(QOpenGLShader::Vertex, head + source(vertexFile)) ||
        !m_program.addShaderFromSourceCode(QOpenGLShader::Fragment, head + source(fragmentFile)) || !m_program.link())
        throw Error(Tr::tr("the graphics driver rejects this shader: %1").arg(m_program.log()), fragmentFile);
}

void Program::setUnits(const char* name, int firstUnit, int count)
{
    std::vector<GLint> units(count);
    std::iota(units.begin(), units.end(), firstUnit);
    m_gl.glUniform1iv(location(name), count, units.data());
}

GLint Program::location(const char* name)
{
    const auto [entry, isNew] = m_locations.try_emplace(name);
    if (isNew)
        entry->second = m_program.uniformLocation(name);
    return entry->second;
}

} // namespace daub
