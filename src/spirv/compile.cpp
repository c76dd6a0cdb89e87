#include "spirv/compile.hpp"

#include "spirv/reflection.hpp"

#include <fmt/format.h>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <spirv-tools/optimizer.hpp>

#include <list>
#include <mutex>

namespace mote::spirv {
namespace {

using Words = std::vector<std::uint32_t>;

constexpr auto rules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);

EShLanguage language_of(std::string_view path) {
    return path.ends_with(".comp")   ? EShLangCompute
           : path.ends_with(".vert") ? EShLangVertex
                                     : EShLangFragment;
}

void parse(glslang::TShader& shader, const ShaderSource& source) {
    constexpr int dialect_version = 100;
    constexpr int glsl_version = 450;
    const char* text = source.text.c_str();
    shader.setStrings(&text, 1);
    shader.setEnvInput(glslang::EShSourceGlsl, shader.getStage(), glslang::EShClientVulkan,
                       dialect_version);
    shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_0);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
    shader.setEnvInputVulkanRulesRelaxed();
    shader.setGlobalUniformBlockName(pass_uniforms_block);
    shader.setAutoMapBindings(true);
    shader.setAutoMapLocations(true);
    if (!shader.parse(GetDefaultResources(), glsl_version, false, rules)) {
        throw gpu::CompileError{
            fmt::format("{} does not compile to SPIR-V: {}", source.path, shader.getInfoLog())};
    }
}

/// Removes what the program does not use, so that it binds less. Drivers do the rest themselves.
Words without_dead_code(const Words& words) {
    spvtools::Optimizer optimizer{SPV_ENV_VULKAN_1_0};
    std::string log;
    optimizer.SetMessageConsumer([&](auto /*level*/, auto /*file*/, auto /*position*/,
                                     const char* message) { log += message; });
    optimizer.RegisterPass(spvtools::CreateDeadBranchElimPass())
        .RegisterPass(spvtools::CreateEliminateDeadFunctionsPass())
        .RegisterPass(spvtools::CreateAggressiveDCEPass());
    Words result;
    spvtools::OptimizerOptions options;
    options.set_run_validator(false);
    if (!optimizer.Run(words.data(), words.size(), &result, options)) {
        throw gpu::CompileError{"SPIRV-Tools cannot optimize a shader: " + log};
    }
    return result;
}

std::vector<Words> to_spirv(const ProgramSource& source) {
    [[maybe_unused]] static const bool initialized = glslang::InitializeProcess();
    std::list<glslang::TShader> shaders;
    glslang::TProgram program;
    for (const ShaderSource& stage : source) {
        parse(shaders.emplace_back(language_of(stage.path)), stage);
        program.addShader(&shaders.back());
    }
    if (!program.link(rules) || !program.mapIO()) {
        throw gpu::CompileError{
            fmt::format("{} does not link as SPIR-V: {}", label_of(source), program.getInfoLog())};
    }
    std::vector<Words> modules;
    for (const glslang::TShader& shader : shaders) {
        Words words;
        glslang::GlslangToSpv(*program.getIntermediate(shader.getStage()), words);
        modules.push_back(without_dead_code(words));
    }
    return modules;
}

} // namespace

callbacks::SharedSpirv compile(const ProgramSource& source) {
    constexpr std::size_t max_cached = 1024;
    static std::mutex mutex;
    static std::map<std::uint64_t, callbacks::SharedSpirv> cache;
    const std::uint64_t hash = callbacks::hash_of(source);
    if (const std::scoped_lock lock{mutex}; cache.contains(hash)) {
        return cache.at(hash);
    }
    auto program =
        std::make_shared<const callbacks::SpirvProgram>(assign_bindings(to_spirv(source)));
    const std::scoped_lock lock{mutex};
    if (cache.size() == max_cached) {
        cache.clear();
    }
    return cache[hash] = std::move(program);
}

} // namespace mote::spirv
