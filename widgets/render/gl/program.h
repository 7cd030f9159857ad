#pragma once

#include "widgets/render/gl/gl_objects.h"

#include <QOpenGLShaderProgram>

#include <glm/glm.hpp>

#include <array>
#include <map>
#include <span>
#include <unordered_map>

namespace daub {

/// A linked pair of shaders from shaders/. They may `#include` other files there.
class Program {
public:
    /// `defines` is put before both shaders. Throws an Error with the driver's log.
    Program(const QString& vertexFile, const QString& fragmentFile, const QByteArray& defines = {});

    void use() { m_program.bind(); }

    // These setters need the program in use. `name` must be a literal: locations are cached by its address.
    void set(const char* name, int value) { m_gl.glUniform1i(location(name), value); }
    void set(const char* name, double value) { m_gl.glUniform1f(location(name), float(value)); }
    void set(const char* name, glm::ivec3 value) { m_gl.glUniform3iv(location(name), 1, &value[0]); }
    void set(const char* name, glm::vec2 value) { m_gl.glUniform2fv(location(name), 1, &value[0]); }
    void set(const char* name, glm::vec3 value) { m_gl.glUniform3fv(location(name), 1, &value[0]); }
    void set(const char* name, glm::vec4 value) { m_gl.glUniform4fv(location(name), 1, &value[0]); }
    void set(const char* name, std::span<const glm::vec4> values)
    {
        m_gl.glUniform4fv(location(name), GLsizei(values.size()), &values[0][0]);
    }
    void setMatrix(const char* name, const glm::mat4& value)
    {
        m_gl.glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0][0]);
    }
    /// Sets a vec4[2] to the rows of an affine map, for a shader to take dot products with.
    void setRows(const char* name, const glm::dmat4x2& matrix)
    {
        const glm::dmat2x4 rows = glm::transpose(matrix);
        set(name, std::array<glm::vec4, 2>{rows[0], rows[1]});
    }
    /// Points the samplers of an array at the texture units from `firstUnit` on.
    void setUnits(const char* name, int firstUnit, int count);

private:
    GLint location(const char* name);

    Gl& m_gl = currentGl();
    QOpenGLShaderProgram m_program;
    std::unordered_map<const char*, GLint> m_locations;
};

} // namespace daub
