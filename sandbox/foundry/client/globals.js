import ClipperLib from "clipper-lib";
import { createConstants } from "../constants.js";
import { Collection } from "../data/collection.js";
import * as fields from "../data/fields.js";
import { DataModel, TypeDataModel } from "../data/model.js";
import * as objects from "../data/objects.js";
import { SchemaField, TypedSchemaField } from "../data/schema-field.js";
import { DOCUMENTS } from "../data/schemas.js";
import { Document } from "../documents/document.js";
import { RegionBehaviorType } from "../documents/region.js";
import { BaseGrid } from "../grid/base.js";
import { GridlessGrid } from "../grid/gridless.js";
import { HexagonalGrid } from "../grid/hexagonal.js";
import { SquareGrid } from "../grid/square.js";
import { TerrainData } from "../movement/actions.js";
import { strict } from "../strict.js";
import { createApplications, createNotifications } from "./applications.js";
import { createCanvas } from "./canvas.js";
import { createConfig, DetectionMode } from "./config.js";
import { createDice } from "./dice.js";
import { createGame } from "./game.js";
import { createUuidLookups } from "./packs.js";
import { ForcedDeletion, ForcedReplacement, modifyBatch } from "./requests.js";

const PLACED = ["Token", "Region", "Wall", "AmbientLight", "MeasuredTemplate", "Tile"];
const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

function createUtils(client, lookups) {
  const { deepClone, diffObject, expandObject, flattenObject, getProperty, hasProperty } = objects;
  const { isEmpty, mergeObject, objectsEqual, overTheWire, setProperty } = objects;
  return strict("foundry.utils", {
    ...{ deepClone, diffObject, expandObject, flattenObject, getProperty, hasProperty, isEmpty, mergeObject },
    ...{ objectsEqual, setProperty, duplicate: overTheWire, Collection, Color: fields.Color, ...lookups },
    randomID: (length) => client.server.randomID(length),
    escapeHTML: (text) => String(text).replace(/[&<>"']/g, (character) => ESCAPES[character]),
    getRoute: (path) => `/${path.replace(/^\/+/, "")}`,
    isNewerVersion: (a, b) => String(a).localeCompare(String(b), "en", { numeric: true }) > 0,
    debounce(callback, ms) {
      let timer;
      return (...args) => {
        client.server.clock.clearTimeout(timer);
        timer = client.setTimeout(() => callback(...args), ms);
      };
    },
  });
}

/** What a tab has as global variables before any system or module runs. */
export function createGlobals(client) {
  const v14 = client.core >= 14;
  const dice = createDice(client);
  const lookups = createUuidLookups(client);
  const [CONFIG, CONST] = [createConfig(client, dice), createConstants(client.core)];
  const { DataModelValidationError } = fields;
  const dataFields = Object.fromEntries(Object.entries(fields).filter(([name]) => name.endsWith("Field")));
  const documents = Object.fromEntries(
    Object.keys(DOCUMENTS[client.core])
      .filter((type) => type in CONFIG)
      .map((type) => [PLACED.includes(type) ? `${type}Document` : type, CONFIG[type].documentClass]),
  );
  class CanvasLayer {
    static layerOptions = {};
  }
  const space = (name, members, absent) => strict(`foundry.${name}`, members, absent);

  const foundry = strict("foundry", {
    CONST,
    utils: createUtils(client, lookups),
    abstract: space("abstract", { DataModel, TypeDataModel, Document }),
    applications: createApplications(client),
    audio: space("audio", {
      AudioHelper: { play: ({ src }, everyone = false) => void (client.sounds ??= []).push({ src, everyone }) },
    }),
    canvas: space("canvas", {
      layers: space("canvas.layers", { CanvasLayer, InteractionLayer: class extends CanvasLayer {} }),
      perception: space("canvas.perception", { DetectionMode }),
      placeables: space("canvas.placeables", { Token: CONFIG.Token.objectClass }),
    }),
    data: space(
      "data",
      {
        TerrainData,
        fields: space("data.fields", { ...dataFields, SchemaField, TypedSchemaField }),
        regionBehaviors: space("data.regionBehaviors", { RegionBehaviorType }),
        validation: space("data.validation", { DataModelValidationError }),
        ...(v14 && { operators: space("data.operators", { ForcedDeletion, ForcedReplacement }) }),
      },
      ["operators"],
    ),
    dice: space("dice", { Roll: dice.Roll, terms: space("dice.terms", { Die: dice.Die }) }),
    documents: space(
      "documents",
      { ...documents, ...(v14 && { modifyBatch: (operations) => modifyBatch(client, operations) }) },
      v14 ? ["MeasuredTemplateDocument"] : ["Level", "modifyBatch"],
    ),
    grid: space("grid", { BaseGrid, GridlessGrid, HexagonalGrid, SquareGrid }),
    helpers: space("helpers", { Hooks: client.hooks }),
  });

  return {
    ...{ ...documents, ...lookups, foundry, CONFIG, CONST, Hooks: client.hooks, Roll: dice.Roll },
    ...{ game: createGame(client), canvas: createCanvas(client), getDocumentClass: (type) => client.classOf(type) },
    // A global in both cores (the typings' public/scripts/clipper).
    ClipperLib,
    ui: strict("ui", { notifications: createNotifications(client) }),
    ...(v14 && { _del: new ForcedDeletion(), _replace: ForcedReplacement.create }),
  };
}
