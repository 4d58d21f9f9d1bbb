// Reads a glTF material as the little that both of the game's qualities can draw.
import { Matrix3 } from "three";
import { clamp } from "../../../kit/base/clamp.js";

/** @import { MaterialSpec, Mapping } from "../../figure.js" */
/** @import { Gltf } from "./container.js" */

/** @typedef {{colour: number[], look: MaterialSpec}} Paint */

/** The desk's room is dim, and a perfect metal has nothing else to show. */
const MOST_METAL = 0.7;
const FAINTEST_GLASS = 0.3;
const BRIGHTEST_GLOW = 2;
const IMAGE_FORMATS = ["EXT_texture_webp", "EXT_texture_avif", "KHR_texture_basisu"];

/**
 * @param {Gltf} json
 * @param {number} index -1 for glTF's default
 * @returns {Paint}
 */
export function paintOf(json, index) {
  const material = index === -1 ? {} : json.materials[index];
  const { extensions = {}, alphaMode, alphaCutoff = 0.5, emissiveFactor = [0, 0, 0] } = material;
  const pbr = metalRough(material);
  const [red, green, blue, alpha] = pbr.baseColorFactor ?? [1, 1, 1, 1];
  const clear = extensions.KHR_materials_transmission?.transmissionFactor ?? 0;
  const opacity = Math.min(alphaMode === "BLEND" ? alpha : 1, Math.max(1 - clear, FAINTEST_GLASS));
  const glow = Math.min(extensions.KHR_materials_emissive_strength?.emissiveStrength ?? 1, BRIGHTEST_GLOW);
  const unlit = "KHR_materials_unlit" in extensions;

  const lit = {
    normalMap: material.normalTexture,
    roughnessMap: pbr.metallicRoughnessTexture,
    aoMap: material.occlusionTexture,
    emissiveMap: material.emissiveTexture,
  };
  const used = Object.entries({ map: pbr.baseColorTexture, ...(unlit ? {} : lit) }).filter(([, use]) => use);
  const { metallicFactor = 1, roughnessFactor = 1 } = pbr;
  const look = {
    unlit,
    doubleSided: material.doubleSided === true,
    flatShading: false,
    transparent: alphaMode === "BLEND" || opacity < 1,
    // Many exporters mark solid models as blended, which must still hide their own far side.
    depthWrite: opacity > 0.95,
    alphaTest: alphaMode === "MASK" ? alphaCutoff : alphaMode === "BLEND" ? 0.02 : 0,
    roughness: tenths(roughnessFactor),
    metalness: tenths(Math.min(metallicFactor, MOST_METAL)),
    emissive: /** @type {MaterialSpec["emissive"]} */ (
      [0, 1, 2].map((channel) => emissiveFactor[channel] * glow || 0)
    ),
    maps: Object.fromEntries(used.map(([name, use]) => [name, mappingOf(json, use)])),
  };
  return { colour: [red, green, blue, opacity], look };
}

/**
 * Close finishes then share a draw call.
 * @param {number} value
 */
const tenths = (value) => Math.round(clamp(value, 0, 1) * 10) / 10 || 0;

/**
 * A material's finish as glTF's `pbrMetallicRoughness`, however the file gives it.
 * @param {Gltf} material
 */
export function metalRough({ extensions, pbrMetallicRoughness: pbr = {} }) {
  const old = extensions?.KHR_materials_pbrSpecularGlossiness;
  const { metallicFactor = 1, roughnessFactor = 1 } = pbr;
  // Wholly metal and wholly rough is what a file says when it says nothing.
  const unsaid = metallicFactor === 1 && roughnessFactor === 1 && !pbr.metallicRoughnessTexture;
  if (!old) return unsaid ? { ...pbr, metallicFactor: 0, roughnessFactor: 0.6 } : pbr;
  return {
    baseColorFactor: old.diffuseFactor,
    baseColorTexture: old.diffuseTexture,
    metallicFactor: 0,
    roughnessFactor: old.specularGlossinessTexture ? 0.6 : 1 - (old.glossinessFactor ?? 1),
  };
}

/**
 * @param {Gltf} json
 * @param {Gltf} use
 * @returns {Mapping}
 */
function mappingOf({ textures, samplers }, use) {
  const texture = textures[use.index];
  const { texCoord, offset, scale, rotation } = {
    ...use,
    scale: [],
    ...use.extensions?.KHR_texture_transform,
  };
  const { wrapS, wrapT, magFilter } = samplers?.[texture.sampler] ?? {};
  return {
    image: imageOf(texture),
    channel: [1, 2, 3].includes(texCoord) ? texCoord : 0,
    sampler: { wrapS, wrapT, magFilter },
    offset: [Number(offset?.[0] ?? 0), Number(offset?.[1] ?? 0)],
    scale: [Number(scale[0] ?? 1), Number(scale[1] ?? 1)],
    rotation: Number(rotation ?? 0),
  };
}

/**
 * The number of a texture's image, in whichever format it has.
 * @param {Gltf} texture
 * @returns {number}
 */
export const imageOf = ({ source, extensions }) =>
  source ?? IMAGE_FORMATS.map((name) => extensions?.[name]).find(Boolean)?.source;

/**
 * KHR_texture_transform scales, then turns, then shifts. three's own order turns first.
 * @param {Mapping} mapping
 */
export const transformOf = ({ offset, scale, rotation }) =>
  new Matrix3().setUvTransform(...offset, 1, 1, rotation, 0, 0).multiply(new Matrix3().makeScale(...scale));
