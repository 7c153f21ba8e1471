<script setup lang="ts">
import 'spider-solitaire/vue';
import { ref } from 'vue';

const deal = ref(1);
const moves = ref(0);
const showsMistakes = ref(false);
</script>

<template>
  <button @click="deal++">Next deal</button>
  <output>{{ moves }}</output>
  <spider-solitaire
    suits="4"
    :deal="deal"
    :readonly="false"
    storage-key="app"
    :face-up="deal > 1"
    style="--spider-table: navy; height: 600px"
    @spider-change="moves = $event.detail.state.moveCount"
  />

  <template v-if="showsMistakes">
    <!-- @vue-expect-error Not a kind of scoring. -->
    <spider-solitaire scoring="vegas" />
    <!-- @vue-expect-error Not a boolean. -->
    <spider-solitaire :face-up="3" />
    <!-- @vue-expect-error Not in this event. -->
    <spider-solitaire @spider-win="$event.detail.move" />
  </template>
</template>
